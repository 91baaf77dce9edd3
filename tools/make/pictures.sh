#!/bin/sh
# Draw each named figure as SITE/NAME.svg, from the facts in the folder TEX.
# Usage: pictures.sh TEX SITE NAME...
set -eu
tex=$1
site=$2
shift 2
for name; do printf '\\savedfigure{%s}\n' "$name"; done > "$tex/pictures.list"
[ $# -gt 0 ] || exit 0
cp "$tex/book-facts.tex" "$tex/pictures-facts.tex"
sh tools/make/typeset.sh tools/weave/pictures.tex pictures "$tex"
dvisvgm --verbosity=3 --page=1- --font-format=woff2 --bbox=1pt --exact-bbox --precision=2 \
    --optimize --cache=none --output="$tex/picture-%1p" "$tex/pictures.dvi" 2>"$tex/pictures.errors" ||
    { cat "$tex/pictures.errors" >&2; exit 1; }
page=0
for name; do
    page=$((page + 1))
    mv "$tex/picture-$page.svg" "$site/$name.svg"
done
