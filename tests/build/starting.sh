#!/bin/sh
# Begin a project with `make new`, and use every target there.
. tests/build/making.sh

echo "A new project builds, and knows nothing of this one."
in_a_new_project 'new one'
refuses new DIR="$scratch/new one"
! grep -r -i -l -E 'advent|puzzle|wizard|blizzard|duel|valley|day2[24]' . > "$log" ||
    fail "it speaks of this project"
STRICT=1 makes demo test web lint install dist DESTDIR="$scratch/new root"
says '^1.414213562$'
says '^1 passed, 0 failed'
says '<strong>square root</strong>.*<sup>' build/web/guess-and-improve.html
"$scratch/new root/usr/local/bin/root" 9 > "$log"
says '^3$'

echo "The facts follow a chunk that has a space after its name."
edit root.nw 's/^<<Improve.*>>=$/& /'
makes book
edit root.nw 's/^while (improve/if (improve/'
makes book
says 'root-of-two..1.500000' build/tex/book-facts.tex
undo

echo "Watching survives an error."
awaits() {
    timeout 120 sh -c "until grep -q '$1' '$log'; do sleep 0.2; done" || fail "no $1"
    says "$1"
}
: > "$log"
timeout 300 make watch >> "$log" 2>&1 &
trap 'kill $!; rm -rf "$scratch"' EXIT
awaits '^Watching'
edit root.nw 's/(12, square/(13, square/'
awaits '^Something failed'
undo
awaits '^All is well with build/root.pdf and the suite test-root'
says 'Typesetting build/root.pdf'
: > "$log"
mv doc/book/figures/guesses.tex doc/book/figures/renamed.tex
awaits '^Something failed'

echo "$checks checks of a new project passed."
