#!/bin/sh
# Print a checksum of each file that the build or the tests may read.
for file in Makefile ./*.nw ./*.bib ./*.png ./*.jpg ./*.jpeg src/* src/*/* tests/* tests/*/* \
    doc/*.1 doc/book/* doc/book/figures/* doc/web/* tools/*/*; do
    case $file in *~ | *\#) continue ;; esac # an editor's
    # A BUILD may lie among the sources.
    [ ! -f "${file%/*}/.build-folder" ] || continue
    [ ! -f "${file%/*/*}/.build-folder" ] || continue
    [ ! -f "$file" ] || set -- "$@" "$file"
done
cksum "$@"
