#!/bin/sh
# Edit, break and gut a copy of the project, and check what make does about it.
# Usage: building.sh BUILD, where the book has been made.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/copy/build"
cp -Rp Makefile ./*.nw appendix tests doc .make "$scratch/copy"
cp -Rp "$1/c" "$1/obj" "$1/examples" "$1/tex" "$1/roots.mk" "$1/sources.list" "$scratch/copy/build"
cd "$scratch/copy"
unset MAKEFLAGS STRICT
log=$scratch/log
checks=0

fail() {
    cat "$log"
    echo "building.sh: $*"
    exit 1
}

makes() {
    make -j2 "$@" >"$log" 2>&1 || fail "make $* failed"
}

refuses() {
    ! make -j2 "$@" >"$log" 2>&1 || fail "make $* succeeded"
}

says() {
    grep -q -E -e "$1" "${2:-$log}" || fail "no match for $1"
    checks=$((checks + 1))
}

never_says() {
    ! grep -q -E -e "$1" "$log" || fail "a match for $1"
}

# edit FILE SCRIPT applies sed, and undo puts the file back.
edit() {
    edited=$1
    cp "$1" "$scratch/before"
    sed "$2" "$scratch/before" > "$1"
    ! cmp -s "$1" "$scratch/before" || fail "$2 changed nothing"
}

undo() {
    cp "$scratch/before" "$edited"
}

line_of() {
    grep -n -F -e "$1" "$edited" | sed 's/:.*//; q'
}

echo "A change of prose compiles nothing, and an error spares the last PDF."
makes build/day24.pdf
edit day24.nw 's/^An expedition must/A\
brave expedition must/'
makes build/day24.pdf
says 'typeset.sh tools/weave/chapter.tex'
never_says 'facts|notangle|figures'
cp build/day24.pdf "$scratch/good.pdf"
undo
edit day24.nw 's/^An expedition must/\\nosuchmacro/'
refuses build/day24.pdf
says "^day24.nw:$(line_of nosuchmacro): Undefined control"
cmp build/day24.pdf "$scratch/good.pdf"
undo

echo "The recipe for stock noweave works as the manual gives it."
sed -n '/^## Stock noweave/,/^## /s/^    //p' doc/developing.md > "$scratch/recipe"
sh -e "$scratch/recipe" >"$log" 2>&1 || fail "the recipe failed"
says 'Output written .*\([2-9][0-9] pages'

echo "A chunk's error has its place and its cause."
edit day22.nw 's/^    <<Raise the Drains until/    <<Raise the Drians until/'
refuses programs
says "^day22.nw:$(line_of Drians): .*do you mean <<Raise the Drains"
never_says 'nothing uses'
undo
edit day22.nw 's/i = (i + 1) & last/i = (i << 1) >> 1/'
refuses programs
says "^day22.nw:$(line_of '(i << 1)'): .*@<<"
undo
edit day22.nw 's/^low.DRAIN. = enough.*/<<Narrow a box by the four conditions>>/'
refuses programs
says '^day22.nw:[0-9]+: .* would contain itself'
undo
edit day22.nw 's/^<<memo.c>>=/<<memo.cpp>>=/'
refuses programs
says "^day22.nw:$(line_of memo.cpp): .*cannot be a root"
undo
edit tests/fuzz.nw 's/^Each puzzle has/Each [[puzzle has/'
refuses build/tex/appendix-indexes.tex
says '^tests/fuzz.nw:[0-9]+'
undo

echo "What was built from a lost root or file is not used."
edit day22.nw 's/^<<memo.h>>=/<<my_memo.h>>=/'
refuses programs
says 'memo.h'
says 'ROOTS \+= my_memo.h' build/roots.mk
undo
makes programs
mv src/valley/svg.nw "$scratch"
refuses programs
says 'valley-svg.h'
mv "$scratch/svg.nw" src/valley

echo "A use against the layers is found."
edit src/core/numbers.nw 's/^    char digits.24.;/&\
    int most_rounds(int);\
    putchar(most_rounds(1));/'
refuses layers
says 'numbers.c uses most_rounds, but core may not use day22'
says 'numbers.c uses (putchar|stdout), which is for front ends'
undo
edit src/core/fault.nw 's/^    fault->status = status;/&\
    int random_below(void *, int);\
    random_below(fault, 1);/'
refuses layers
says 'src/core/fault.nw'
undo

echo "An endless loop stops the book, and is found."
edit day24.nw 's/^        a = b;$/        for (;;) {}/'
refuses build/day24.pdf
says 'runs on and on'
says "^day24.nw:$(line_of 'for (;;)'): in weather_period"
undo

echo "Installing honours prefix and ~, and leaves a folder's mode alone."
mkdir -p "$scratch/home/.local/bin"
chmod 700 "$scratch/home/.local/bin"
# shellcheck disable=SC2088 # make is to expand it
HOME=$scratch/home makes install 'PREFIX=~/.local'
find "$scratch/home/.local/bin" -prune -perm 700 > "$log"
says bin
says '^.TH .*Blizzards [0-9.]+"$' "$scratch/home/.local/share/man/man1/day22.1"
makes install prefix=/usr DESTDIR="$scratch/root"
says DAY24 "$scratch/root/usr/share/man/man1/day24.1"

echo "Another program can be started by replacing the chapters and deleting the rest."
rm -r ./*.nw appendix tests doc/book/figures doc/*.1 doc/a*.tex doc/p*.tex doc/book/references.tex
cat > hello.nw <<'END'
\chapter{Hello}
A quotation [[may span
a line]].
<<*>>=
int main(void) // int
{
    return 0;
}
@ %def main
The tenth line.
END
makes all build/hello.pdf
build/small-hello
woven=build/tex/woven/book/hello.tex
says 'span.0a.0line' $woven
says 'nwcomment\{//.0int\}' $woven
sed -n 10p $woven > "$log"
says 'The tenth line'

echo "$checks checks of the build passed."
