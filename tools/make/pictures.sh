#!/bin/sh
# Draw each named figure as SITE/NAME.svg, from the facts in the folder TEX.
# One that has a form for phones is also drawn as NAME-narrow.svg.
# Usage: pictures.sh TEX SITE NAME...
set -eu
tex=$1
site=$2
shift 2
for name; do
    printf '\\savedfigure{%s}\n' "$name"
    if grep -q '\\narrow{' "doc/book/figures/$name.tex"; then
        printf '\\narrowfigure{%s}\n' "$name"
    fi
done > "$tex/pictures-wanted.list"
[ $# -gt 0 ] || exit 0
cp "$tex/book-facts.tex" "$tex/pictures-facts.tex"
sh tools/make/typeset.sh tools/weave/pictures.tex pictures "$tex"
if ! dvisvgm --verbosity=3 --page=1- --font-format=woff2 --bbox=1pt --exact-bbox --precision=2 \
    --optimize --cache=none --output="$tex/picture-%1p" "$tex/pictures.dvi" \
    2> "$tex/pictures.errors"; then
    cat "$tex/pictures.errors" >&2
    exit 1
fi
page=0
while IFS='{}' read -r form name _; do
    page=$((page + 1))
    [ "$form" = '\savedfigure' ] || name=$name-narrow
    mv "$tex/picture-$page.svg" "$site/$name.svg"
done < "$tex/pictures-wanted.list"
