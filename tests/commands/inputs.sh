#!/bin/sh
# A file that is untidy must give the same answer as a clean one, and a file that is doubtful must
# give none.

saved_by() {
    "$@" < boss.txt | prints 0 1269 day22 --part 1
    "$@" < valley.txt | prints 0 54 day24 --part 2
}
after() { printf '%b' "$1" && shift && "${@:-cat}"; }
fenced() { echo '```text' && cat && echo '```'; }
in_utf16() { "$@" | iconv -f UTF-8 -t UTF-16; }

# shellcheck disable=SC2016 # these are programs for awk
test_the_way_a_file_is_saved_does_not_matter() {
    saved_by awk '{ printf "%s\r\n", $0 }'
    saved_by tr '\n' '\r'
    saved_by after '\0357\0273\0277'
    saved_by after '\0377\0376' iconv -t UTF-16LE
    saved_by after '\0376\0377' iconv -t UTF-16BE
    saved_by iconv -t UTF-16LE
    saved_by iconv -t UTF-16BE
    saved_by awk '{ printf "%s%s", end, $0; end = "\n" }'
    saved_by awk '{ print "\n" $0 "\n " }'
    saved_by awk '{ print $0 " \t" }'
    saved_by awk '{ print "    " $0 }'
    saved_by awk '{ gsub(/ |^|$/, "\302\240"); print }'
    saved_by in_utf16 awk '{ print "\302\240" $0 }'
    saved_by in_utf16 after '🎄\n'
    saved_by fenced
    saved_by tr '[:lower:]' '[:upper:]'
    saved_by awk '{ print NR ". " $0 }'
    for mark in '>' '>> -' '•'; do saved_by sed "s/^/$mark /"; done
    for title in '2015 Day 22\n2015-12-22\n# 2015/22' 'Example (takes 18 minutes)' \
        'After 3 tries...\nLevel: 3' 'Two-player duel\nPlayer input' '--- Day 22, 2015 ---' \
        '# Day 24, 2022' 'Mon énigme\n====='; do
        saved_by after "$title\n"
    done
    saved_by after 'me@hp-laptop:~/aoc2015$ cat 22.txt\n'
    saved_by after '$ cat hp-22.txt\n'
    saved_by after '##########\n# Day 24 #\n##########\n'
    saved_by after '########\n'
    saved_by sed '$s/$/%/'
    saved_by awk '{ print } END { printf "\032" }'
    saved_by awk '{ print "> " $0 "\n>" }'
}

# shellcheck disable=SC2016 # the backticks are Markdown's
test_a_boss_may_be_typed_in_several_ways() {
    for boss in 'damage: 9\nhit points: 58' 'Hit Points: 58, Damage: 9' '58 9' '58\n9' '58, 9' \
        'hp=58\ndamage = 9' 'HP 58; dmg 9' 'Boss HP: 58\nboss_damage: 9' '* 58\n* 9' \
        '58\0302\02409' '**Hit Points:** 58\n_Damage_: `9`' \
        'Saved 2026-01-05\nHit Points: 58\nDamage: 9'; do
        printf '%b' "$boss" | prints 0 1269 day22 --part 1
    done
    printf 'Day 22, 2015\n58 9' | day22 --part 1 2>&1 |
        prints 0 'day22: the numbers have no labels; reading 58 hit points and 9 damage\n1269' cat
}

test_the_expedition_may_be_shown_in_the_entrance() {
    after 'Initial state:\n' sed '1s/[.]/E/' valley.txt | prints 0 54 day24 --part 2
    sed '1s/[.]/S/; $s/[.]/E/' valley.txt | prints 0 54 day24 --part 2
}

# tests/readers.nw has every refusal. Here is how one reaches the user.
test_a_refusal_names_the_command_the_file_and_the_place() {
    complains 2 '^day22: valley.txt:1:1: .*day24' day22 valley.txt
    complains 2 '^day24: <stdin>:1:1: .*day22' day24 < boss.txt
    printf 'ab\ncd\000e' | complains 2 '^day22: <stdin>:2:3: ' day22
    echo '10001 9' | complains 3 '^day22: <stdin>:1:1: ' day22
}

test_the_limits_of_an_input_are_exact() {
    day24 --generate 4096x1 --density 0 | prints 0 4097 day24 --part 1
    day24 --generate 1x4096 --density 0 | prints 0 4097 day24 --part 1
    after '#.' repeated '#' 4097 | complains 3 'width.*4,096' day24
    yes '#.#' 2> /dev/null | head -n 4099 | complains 3 ':4098:1: .*height.*4,096' day24
    head -c 67108864 /dev/zero | complains 2 ':1:1: ' day22
    head -c 67108865 /dev/zero | complains 3 '64 MiB' day22
    yes 2> /dev/null | complains 3 '64 MiB' day24
}

test_failed_reads_are_reported() {
    complains 2 '^day22: nowhere: No such file or directory$' day22 nowhere
    complains 2 '[.]: Is a directory' day24 .
    complains 2 '^day24: Vallée.txt: No such' day24 Vallée.txt
    complains 2 '^day24: a.x1B.xC2.x9B.xE2.x80.xAE.xE9: ' \
        day24 "$(printf 'a\033\302\233\342\200\256\351')"
    complains 2 "no file '58'; .*--boss-hp" day22 58 9
}

has_no_space() { complains 2 'No space' sh -c "day24 $1 > /dev/full"; }

test_failed_writes_are_reported() {
    [ -w /dev/full ] || skip 'this system has no /dev/full'
    for options in '' --json --svg '--at 1' '--legs 100 --trace' '--replay D' \
        '--part 1 --diagnose 1' --help; do
        has_no_space "$options valley.txt"
    done
    has_no_space '--generate 3x3'
    prints 0 18005 sh -c "trap '' PIPE; day24 --legs 1000 --trace valley.txt | head -n 1"
}

. "$PROJECT/tests/testing.sh"
