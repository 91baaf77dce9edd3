#!/bin/sh
# Typeset MASTER as FOLDER/NAME.pdf (or pictures.dvi), and fail on an error. A loose reference, a blemish
# of layout, or a sentence that the code has made false, is only reported, unless STRICT is set.
# Usage: typeset.sh MASTER NAME FOLDER
set -u
master=$1
name=$2
folder=$3

# A fixed date, and the long log lines that the search below relies on.
export SOURCE_DATE_EPOCH=0 max_print_line=1000
export TEXINPUTS="tools/weave:doc/book:$folder:" TEXFORMATS="$folder:" BIBINPUTS="$PWD:$PWD/doc/book:"

# LaTeX reads what it wrote last time, which is safe only if that run finished and the files are as it left them.
checksums() { (cd "$folder" && cksum "$name".*) 2>&1; }
[ "$(checksums)" = "$(cat "$folder/$name-finished" 2> /dev/null)" ] || rm -f "$folder/$name".*
rm -f "$folder/$name-finished" "$folder/$name-warned"
touch "$folder/$name.log" "$folder/$name.blg"

# A format or a file of figures is a target itself, and so is moved into place only when it is whole.
aside=$folder/$name-unfinished
rm -rf "$aside" && mkdir "$aside"
options="-interaction=nonstopmode -halt-on-error -file-line-error"
# shellcheck disable=SC2086 # a list of options
case $name in
preamble) pdflatex -ini $options -output-directory="$aside" -jobname="$name" '&pdflatex' "$master" ;;
pictures) latex $options -output-directory="$aside" -jobname="$name" "$master" ;;
*-figures) pdflatex $options -output-directory="$aside" -jobname="$name" "$master" ;;
*) latexmk -norc -pdf -synctex=-1 $options -outdir="$folder" -jobname="$name" "$master" ;;
esac > "$folder/$name.transcript" 2>&1
status=$?
[ ! -f "$aside/$name.log" ] || mv "$aside/$name.log" "$folder"

# A woven file has the same line numbers as its .nw file, so name that instead.
# After an error, the warnings are only its echoes.
awk -v finished=$((status == 0)) -v strict="${STRICT:-}" -v warned="$folder/$name-warned" '
    function report(fatal) {
        if (sub(/^[^ ]*woven\/[^\/]*\//, ""))
            sub(/(\.[a-z-]+)?\.tex:/, ".nw:")
        if (++reports <= 20)
            print
        print > warned
        failed += fatal
    }
    /Warning: (Reference|Citation) .* undefined at / && finished {
        match($0, /(Reference|Citation) [^ ]*/)
        $0 = substr($NF, 1, length($NF) - 1) ": warning: " substr($0, RSTART, RLENGTH) " is not defined"
    }
    match($0, /\([^ ()]*woven\/[^ ()]*/) { last_opened = substr($0, RSTART + 1, RLENGTH - 1) }
    finished && /^Overfull .hbox/ && last_opened && match($0, / at lines? /) { $0 = last_opened ":" substr($0, RSTART + RLENGTH) + 0 ": warning: " $0 }
    match($0, /woven\/[^ ]* ended by/) { $0 = substr($0, RSTART, RLENGTH - 9) ": " $4 " is ended by " $NF }
    /^Runaway / { getline runaway }
    /File ended while scanning use of .newfact/ { $0 = "A fact has an open brace, or a % where LaTeX needs \\%: " runaway; report(1); next }
    /File ended while scanning/ && last_opened && sub(/^[^ ]*/, last_opened ":") { $0 = $0 " A brace is left open at: " runaway; report(1); next }
    FILENAME ~ /blg$/ { if (/^I couldn.t|---(line|while) |^ : / && !/no .citation/) report(1); next }
    /Unicode character/ { $0 = $0 ": the fonts lack it. In doc/book/about.tex, load a package for its script, or use \\DeclareUnicodeCharacter" }
    /^[^ ]*:[0-9]+: warning: / { report(strict != ""); next }
    /^! .*File .*sty. not found/ { $0 = $0 " Install it, or take its \\usepackage out of doc/book/about.tex." }
    !finished && /^[^ ]*:[0-9]+: |^!|^l\.[0-9]+ / && !/Emergency stop|Fatal error/ { report(1) }
    finished && /Warning.*(Chunk .* undefined|Label .* multiply)|^Missing character/ { report(1) }
    finished && /^(Overfull|Underfull \\vbox)|Float too large/ { report(strict != "") }
    END { exit failed > 0 }' "$folder/$name.log" "$folder/$name.blg" >&2 || status=1

if [ $status -ne 0 ]; then
    [ -f "$folder/$name-warned" ] || tail -n 12 "$folder/$name.transcript" >&2
    echo "$name.pdf was not made; see $folder/$name.log" >&2
    exit 1
fi
find "$aside" -type f -exec mv {} "$folder" \;
rmdir "$aside"
checksums > "$folder/$name-finished"
