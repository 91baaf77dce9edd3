#!/bin/sh
# Typeset MASTER as FOLDER/NAME.pdf (or pictures.dvi), and fail on an error. A loose reference, a
# blemish of layout, or a sentence that the code has made false, is only reported, unless STRICT is
# set. It leaves FOLDER/NAME-finished if it succeeds, and NAME-warned if it has reported anything.
# Usage: typeset.sh MASTER NAME FOLDER
set -u
master=$1
name=$2
folder=$3

# A fixed date, and the long log lines that latex-faults.awk relies on.
export SOURCE_DATE_EPOCH=0 max_print_line=1000
export TEXINPUTS="tools/weave:doc/book:$folder:" TEXFORMATS="$folder:"
export BIBINPUTS="$PWD:$PWD/doc/book:"

# LaTeX reads what it wrote last time, which is safe only if that run finished and the files are as
# it left them.
checksums() { (cd "$folder" && cksum "$name".*) 2>&1; }
[ "$(checksums)" = "$(cat "$folder/$name-finished" 2> /dev/null)" ] || rm -f "$folder/$name".*
rm -f "$folder/$name-finished" "$folder/$name-warned"
touch "$folder/$name.log" "$folder/$name.blg"

# A format or a file of figures is itself a target, so it is moved into place only when it is whole.
aside=$folder/$name-unfinished
rm -rf "$aside" && mkdir "$aside"
options="-interaction=nonstopmode -halt-on-error -file-line-error -jobname=$name"
# shellcheck disable=SC2086 # a list of options
case $name in
preamble) pdflatex -ini $options -output-directory="$aside" '&pdflatex' "$master" ;;
pictures) latex $options -output-directory="$aside" "$master" ;;
*-figures) pdflatex $options -output-directory="$aside" "$master" ;;
*) latexmk -norc -pdf -synctex=-1 $options -outdir="$folder" "$master" ;;
esac > "$folder/$name.transcript" 2>&1
status=$?
[ ! -f "$aside/$name.log" ] || mv "$aside/$name.log" "$folder"

awk -v finished=$((status == 0)) -v strict="${STRICT:-}" -v warned="$folder/$name-warned" \
    -f tools/make/latex-faults.awk "$folder/$name.log" "$folder/$name.blg" >&2 || status=1

if [ $status -ne 0 ]; then
    [ -f "$folder/$name-warned" ] || tail -n 12 "$folder/$name.transcript" >&2
    echo "$name.pdf was not made; see $folder/$name.log" >&2
    exit 1
fi
find "$aside" -type f -exec mv {} "$folder" \;
rmdir "$aside"
checksums > "$folder/$name-finished"
