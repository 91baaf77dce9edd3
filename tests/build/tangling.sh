#!/bin/sh
# The compiler gets the code that the page shows, and whatever the build cannot place is an error.
# shellcheck disable=SC2016 # the dollars are for other programs
. tests/build/making.sh

# Stock notangle has the last word.
is_tangled_once() { # BUILD
    sed -n 's/^$(BUILD).c.\(.*\): /\1 /p' "$1/roots.mk" > "$scratch/roots"
    while read -r root source; do
        grep -v '^#line ' "$1/c/$root" | cmp - "$1/plain/$root"
        case $root in small-*) chunk='*' ;; *) chunk=$root ;; esac
        notangle -t1000 -R"$chunk" "$source" | tr -d '\r' | cmp - "$1/plain/$root"
    done < "$scratch/roots"
    says 'test-.*\.c ' "$scratch/roots"
}

echo "Each root of this project is tangled once."
is_tangled_once "$1"

echo "A chunk may stand anywhere in a line of C."
in_a_new_project 'new one'
cat > odd.nw << 'END'
\chapter{Odd}
The suite is [[<<test-odd.c>>]].
<<main-odd.c>>=
#include <stdio.h>
#define N <<Size>>
#define TWICE(x) \
    <<Double [[x]]>>
#define SUM <<Terms>>
typedef int Cell;

Cell from, to, via, next;
/*

This program is free software, and has no
main (or any other) warranty. */
int main(int argc, char **argv)
{
    switch (argc) {
    case 1:
        from = argv ? SUM : 0;
        /* fall through */
    <<The last case>>
    }
    // <<Debug>>
    /* Not this:
       <<Debug>> */
    printf("%d %d <<Size>>	%d ", N, TWICE(
        <<Size>>),
#include "table.def"
    );
#ifdef NEVER
    <<Debug>>
#endif
    printf("%d %s:%d\n", to, __FILE__, __LINE__);
}
<<Terms>>=
12 \
<<Terms>>=
+ 10
<<The last case>>=
default:
    to = from;
<<Size>>=
7
<<Double [[x]]>>=
((x) + \
<<Double [[x]]>>=
 (x))
<<Debug>>=
puts("debug");
<<table.def>>=
9
<<tabs.txt>>=
a	b
<<Makefile>>=
all:
	<<Recipe>>
<<rules.mk>>=
        <<Recipe>>
<<Recipe>>=
one
two
<<test-odd.c>>=
int main(void) { return 1; }
@
END
printf '\\chapter{Saved}\r\n<<run.sh>>=\t\r\n#!/bin/sh\r\necho ran\r\n@\tSo.\r\n' > saved.nw
makes programs CFLAGS=-Werror
{ build/odd && build/run.sh && cat build/examples/tabs.txt build/Makefile build/rules.mk; } > "$log"
edited=odd.nw
printf '7 14 7\t9 22 odd.nw:%s\nran\na\tb\nall:\n\tone\n\ttwo\n        one\n        two\n' \
    "$(line_of __LINE__)" | diff - "$log"
makes --eval 'plain: ; $(MAKE) $(PLAIN)' GOALS=plain plain
is_tangled_once build

echo "A suite that is only mentioned is still run, and a teardown can fail."
refuses test
says '^FAILED test-odd'
rm odd.nw saved.nw
edit root.nw 's/tests, NULL, NULL/tests, NULL, fail_at_last/
/^static void a_square/i\
static int fail_at_last(void **state) { return state != NULL; }'
refuses test
says 'teardown of the group tests failed'
undo

echo "The linker names the source too."
edit root.nw 's/^double square_root(double alpha)$/double misspelt(double alpha)/'
refuses programs
says 'root.nw:[0-9]+: undefined reference'
undo

echo "A fact or a suite never sees an old copy of a data file, or of a command."
print_sum='system("printf \"\\134newfact{sum}{%d}\" $(($(cat data.csv) + $(./say)))")'
for number in 21 22; do
    printf '%s\n' '\chapter{Data}' '\fact{sum}' '<<data.csv>>=' $number \
        '<<main-say.c>>=' '#include <stdio.h>' "int main(void) { puts(\"$number\"); }" \
        '<<facts-data.c>>=' '#include <stdlib.h>' "int main(void) { return $print_sum; }" \
        @ > data.nw
    makes build/data.pdf
    says "sum\}\{$((2 * number))\}" build/tex/data-facts.tex
done
edit data.nw 's/^22$/23/'
makes run-test-root
says '^23$' build/data.csv
rm data.nw

echo "The build does not depend on the user's locale."
LC_ALL=tr_TR.UTF-8 makes --eval 'locale: ; @echo $$LC_ALL' GOALS=locale locale
says '^C$'

echo "What has no place is refused at its line."
mkdir -p src/a/b lib
for stray in helper.c src/helper.h src/a/b/deep.nw lib/aside.nw two.words.nw; do
    touch $stray
    refuses programs
    says "$stray:1: "
    rm $stray
done
for case in 'roots.mk:2:.*choose another' 'main-web.c:2:.*choose another' \
    'a/b.c:2:.*no folder' 'Debug.:2:.*nothing uses'; do
    printf '%s\n' '\chapter{Odd}' "<<${case%%:*}>>=" 'int main(void) {}' @ > odd.nw
    refuses programs
    says "^odd.nw:${case#*:}"
done
edit odd.nw 's/Debug./tests.c/'
refuses programs
says 'odd.nw:3: multiple definition of .main'
rm odd.nw
for chunk in root.c root.h 'Improve the guess while it falls'; do
    edit root.nw "s/^<<$chunk>>=/<<$chunk>>/"
    refuses programs
    says "^root.nw:$(grep -n "^<<$chunk>>" root.nw | sed 's/:.*//'): a chunk's name needs an ="
    undo
done

echo "$checks checks of tangling passed."
