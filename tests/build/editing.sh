#!/bin/sh
# Edit, break and gut a copy of the project, and check what make does about it.
# Usage: editing.sh BUILD, where the book has been made.
. tests/build/making.sh
mkdir -p "$scratch/copy/build"
cp -Rp Makefile ./*.nw src tests doc tools .clang-* "$scratch/copy"
cp -Rp "$1/c" "$1/obj" "$1/examples" "$1/tex" "$1/roots.mk" "$1/sources.list" "$scratch/copy/build"
cd "$scratch/copy"

echo "A change of prose compiles nothing, and an error spares the last PDF."
makes build/day24.pdf
sleep 1 # what was built in the second of a change is always built again
edit day24.nw 's/^An expedition must/A\
brave expedition must/'
makes build/day24.pdf
says 'typeset.sh tools/weave/chapter.tex'
never_says 'facts-day|notangle|figures.tex'
says "^Input:.*/copy/day24.nw" build/day24.synctex
cp build/day24.pdf "$scratch/good.pdf"
undo
edit day24.nw 's/^An expedition must/\\nosuchmacro/'
refuses build/day24.pdf
says "^day24.nw:$(line_of nosuchmacro): Undefined control"
cmp build/day24.pdf "$scratch/good.pdf"
undo

echo "A chapter alone holds no answers."
makes build/day22.pdf
pdftotext build/day22.pdf "$log"
says 'Count the cheapest winning plans'
never_says 'play_if_tight.const|Only the look and the note'

echo "A handout is one chapter and its worksheet, and sends its reader to nothing that it lacks."
for handout in 'duel:1\.10 .Hard.*Your solver' 'valley:adds to it.*2\.10 .Hard.*Your solver' \
    'choosing:adds to it.*3\.6 .Medium'; do
    makes "build/handout-${handout%:*}.pdf" STRICT=1
    pdftotext "build/handout-${handout%:*}.pdf" - | tr '\n' ' ' > "$log"
    says "${handout#*:}"
    never_says 'back of the book|appendix|Chapter [0-9]|Shopping|\?\?'
done

echo "Stock noweave can set a chapter."
makes stock
says 'Output written .*\([2-9][0-9] pages' build/tex/day22-stock.log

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
edit day22.nw 's/^raise_to(&low.DRAIN.*/<<Narrow a box by the four tests>>/'
refuses programs
says '^day22.nw:[0-9]+: .* would contain itself'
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

echo "A third puzzle offers what it implements, and nothing else."
cat > day1.nw << END
\chapter{Counting}
<<main-day1.c>>=
#include "report.h"
#include <string.h>
static size_t size;
static void *count(const char *text, Fault *fault) { size = strlen(text); return fault; }
static void *ask(void *input, int part) { return part == 1 ? input : NULL; }
static int64_t solve(const void *question, Method method) \
{ return question && method == FAST ? (int64_t)size : 7; }
static const Puzzle puzzle = \
{"day1", "none", "letters", "steps", .read = count, .ask = ask, .solve = solve};
int main(int argc, char **argv)
{
    const Job job = begin_command(&(Command){&puzzle, .summary = "Count."}, argc, argv);
    quit(report_parts(&job, load_input(&job)));
}
@
END
makes programs layers
echo abc | build/day1 --json > "$log"
says '"answer": 4.*"answer": 7'
for option in plan trace replay diagnose check method; do
    build/day1 --$option 1 > "$log" 2>&1 || :
    says "unknown.* '--$option'"
done
build/day1 -h > "$log"
says '^  --timeout' && never_says 'plan|check|mistake|Examples'
rm day1.nw

echo "An endless loop stops the book, and is reported."
edit day24.nw 's/^        a = b;$/        for (;;) {}/'
refuses build/day24.pdf
says 'facts-day24 failed, or ran on and on'
undo

. tests/build/changing-rules.sh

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

echo "$checks checks of an edited copy passed."
