#!/bin/sh
# What is built, tested and shipped is what the sources say. One project carries all the cases.
# shellcheck disable=SC2016 # the dollars are for other programs
. tests/build/making.sh
in_a_new_project "Bob's R&D"

mkdir include
echo '#define START 1' > include/start.h
echo 'Some terms.' > LICENSE
edit Makefile '/^LDLIBS/a\
CPPFLAGS = -Iinclude\
CFLAGS += -DSLOTS=8 -DFAST'
cat > slots.nw << 'END'
\chapter{Slots}
There are \fact{slots} slots.
<<slots.def>>=
START,
<<facts-slots.c>>=
#include "start.h"
#include <stdio.h>

int main(void)
{
    const int start[] = {
#include "slots.def"
    };
    return printf("\\newfact{slots}{%d} %% {a remark}\n", SLOTS * *start) < 0;
}
@
END

echo "Facts follow the Makefile, in a folder of any name."
makes book
says "^Input:.*/Bob's R&D/slots.nw" build/book.synctex
edit Makefile 's/SLOTS=8/SLOTS=64/'
makes book
says 'slots..64' build/tex/book-facts.tex

echo "The linters get the Makefile's flags, and they and the compiler name the source."
makes lint
is_found_by() { # GOAL SCRIPT TEXT
    edit slots.nw "$2"
    refuses "$1"
    says "^slots.nw:$(line_of "$3"):[0-9]+: error"
    undo
}
is_found_by lint 's/int start/int  start/' 'int  start'
is_found_by lint 's/SLOTS \* \*start/*start - *start/' newfact
is_found_by book 's/^START,/STRAT,/' STRAT

echo "Tangled files are read-only, and an archive has fresh ones and all that git tracks."
makes lint
find build/c build/plain build/slots.def -type f -perm -200 ! -name '*.tidy' > "$log"
never_says .
for copy in build/c/root.c build/plain/root.c; do
    chmod u+w $copy
    echo '/* edited */' >> $copy
done
git init -q
git add Makefile LICENSE tools .clang-*
makes dist
tar -xzf build/square-root-0.1.0.tar.gz -C "$scratch"
says 'Some terms' "$scratch/square-root-0.1.0/LICENSE"
says START "$scratch/square-root-0.1.0/include/start.h"
cp "$scratch/square-root-0.1.0/prebuilt/c/root.c" "$log"
says square_root
never_says edited
rm slots.nw

echo "The sanitizers and coverage get the Makefile's flags too."
edit root.nw '/^    assert_float_equal/i\
#ifdef FAST\
    volatile int most = INT32_MAX;\
    most = most + 1;\
    puts("It is fast.");\
#endif
s/^#include <stdint.h>/&\
#include <stdio.h>/'
refuses sanitize
says 'root.nw:[0-9:]+ runtime error: signed integer overflow'
makes coverage
says '^It is fast'
undo

echo "A suite that exits within its second group has failed."
edit root.nw '/^static void a_square/i\
static void leaves(void **state) { void exit(int); exit(!state); }
/^    return cmocka_run_group_tests/i\
    const struct CMUnitTest second[] = {cmocka_unit_test(leaves)};\
    cmocka_run_group_tests(tests, NULL, NULL);\
    cmocka_run_group_tests(second, NULL, NULL);'
refuses test
says 'FAILED test-root: it stopped early'
undo

echo "Two modules may not define one name, and a root may be named like a folder of the build."
printf '%s\n' '\chapter{Twin}' '<<obj.c>>=' 'int improve = 1;' @ > twin.nw
refuses programs
says 'multiple definition of .improve'
edit twin.nw 's/improve/other/'
makes programs
rm twin.nw
# Make 3.81 complains of any included file that it has to make, and then restarts.
makes programs --eval '$(if $(MAKE_RESTARTS),$(error an included file was missing))'

echo "A project may have no module, and no command but its default root."
rm root.nw
printf '%s\n' '\chapter{One}' '<<main-hello.c>>=' 'int main(void) {}' @ > one.nw
makes clean programs AR=false
edit one.nw 's/main-hello.c/*/'
makes install DESTDIR="$scratch/root" PREFIX=
"$scratch/root/bin/small-one"

echo "$checks checks of compiling passed."
