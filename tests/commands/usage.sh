#!/bin/sh
# Options, limits and the manual. What scripts depend on is checked to the byte.

test_answers_come_bare_or_as_json() {
    prints 0 1309 day22 --part 2 < boss.txt
    prints 0 18 day24 --part 1 - < valley.txt
    rows '#.# #># #.#' | prints 1 'no route' day24 --part 1
    prints 0 900 day22 --part 1 --boss-hp 51 boss.txt
    prints 0 '{"part1": {"answer": 18}, "part2": {"answer": 54}}' day24 --json valley.txt
    prints 1 '{"part1": {"answer": 226, "plan": ["Poison", "Magic Missile"]}, "part2": null}' \
        day22 --json --plan --boss-hp 13 --boss-damage 8 --hp 10 --mana 250
    rows '#.# #.# #.#' |
        prints 0 '{"trip": {"answer": 4, "plan": ["DD", "UU"]}}' day24 --json --plan --legs 2
    shows 0 '^day24 .* [0-9]+\.[0-9]+\.[0-9]+$' day24 --version
    complains 0 '^day22: 18,931 states examined, [0-9,]+ bytes at most, [0-9.]+ s$' \
        sh -c 'day22 --stats --method plain boss.txt > /dev/null'
}

test_bad_usage_is_named() {
    complains 2 '--part must be 1 or 2' day22 --part 3 boss.txt
    complains 2 '--part is given twice' day22 --part 1 --part 2 boss.txt
    complains 2 --method day22 --method slow boss.txt
    complains 2 "--hp .*'5O'" day22 --hp 5O boss.txt
    for seconds in -1 '' . 1.2.3 1e3; do
        complains 2 --timeout day22 --timeout "$seconds" boss.txt
    done
    complains 2 '--part must be 1 or 2' day22 --part '' boss.txt
    complains 2 "unknown.* option '-hé'" day22 -hé -é
    complains 2 "unknown.* option '-~'" day22 -~ -é
    complains 2 'No such file' day22 ''
    complains 2 'No such file' day24 58
    complains 2 "width must be .* 1 or more" day24 --generate 0x3
    complains 2 "height must be .* 'y'" day24 --generate 3xy
    complains 2 '^day22: <stdin>:1:1: ' day22 --stats --boss-damage 9
    but_never examined
    complains 2 --max-memory day22 --max-memory 0 boss.txt
    complains 2 --diagnose day22 --diagnose x --part 1 boss.txt
    complains 2 second.txt day22 boss.txt second.txt
    complains 2 "unknown.* option '--svg'" day22 --svg
    complains 2 "unknown.* option '-x'" day22 -xy
    complains 2 "unknown.* option '-é'" day22 -é
    complains 2 "unknown.* option '-–part'" day22 --json '-–part' 1
    complains 2 '--hp takes N' day22 --hp
    complains 2 '--json takes no value' day22 --json=1
    complains 2 'needs the input in a FILE' day22 --replay @- < boss.txt
    complains 2 "needs a file's name" day22 --replay @ boss.txt
    complains 2 WxH day24 --generate 6
    complains 2 --density day24 --generate 6x4 --density 101
    complains 2 '--generate.*valley.txt' day24 --generate 6x4 valley.txt
    complains 2 --legs day24 --legs 0 valley.txt
}

test_numbers_over_a_limit_are_refused_before_any_input_is_read() {
    complains 3 '--hp .*10,000' day22 --hp 10001
    complains 3 '--mana .*1,000,000' day22 --mana 1000001
    complains 3 --legs day24 --legs 1000000000001
    complains 3 '--legs .* 1,000, with' day24 --legs 1001 --plan
    complains 3 --at day24 --at 1000000000000000001
    complains 3 '--at .*1,000,000, with' day24 --at 1000001 --reachable
    complains 3 4,096 day24 --generate 4097x2
    complains 3 --seed day24 --generate 2x2 --seed 1000000000000000001
    complains 3 --max-memory day24 --max-memory 1000000001
    complains 3 '--legs .* 1,000, with' day24 --legs 1001 --trace
    complains 3 '--legs .* 1,000, with' day24 --legs 1001 --svg
}

test_numbers_at_a_limit_are_accepted() {
    prints 1 'no win' day22 --part 1 --part 1 --hp 10000 --mana 0 --max-memory 1000000000 boss.txt
    prints 0 53 day22 --part 1 --mana 1000000 --boss-hp 1 --boss-damage 10000
    prints 0 953 day22 --part 1 --boss-damage 8 --boss-hp 55 boss.txt
    cp boss.txt 58 && prints 0 1309 day22 --part 1 --boss-damage 10 58
    shows 0 '^10 reachable$' day24 --at 1000000 --reachable --timeout 9999 valley.txt
    shows 0 '^1 reachable$' day24 --at 0 --reachable valley.txt
    shows 0 '^#>>.<.<#$' day24 --at 0 valley.txt
    shows 0 '^DDW' day24 --legs 1 --plan valley.txt
    prints 0 "$(rows '#.## #..# ##.#')" day24 --generate 2X1 --density 0 --seed 0
}

# Each option, after a colon, lists the later ones that it excludes. Some come with the one that
# they need.
options='part 1: legs at generate
plan: replay diagnose at svg generate check
trace: diagnose json at svg generate check
replay D: diagnose json at svg generate check
diagnose 1 --part 1: json legs at svg generate check
json: at svg generate
method plain: at generate check
legs 2: at generate check
at 1: svg generate check
svg: generate check
generate 3x3: check
check true -:'

# A pair that is accepted gets as far as its input, which is empty. --part may be named in place of
# its --diagnose.
# shellcheck disable=SC2086 # an option and its value are two words
test_options_go_together_or_are_both_named() {
    echo "$options" | while IFS=: read -r one excluded; do
        echo "$options" | sed "1,/^$one:/{/^$one:/!d;}" | sed 1d | while IFS=: read -r other _; do
            a=${one%% *} b=${other%% *} expected='<stdin>:1:1: '
            [ "$a" != diagnose ] || a='(diagnose|part)'
            case "$excluded " in
            *" $b "*) expected="--$a .* with --$b\$|--$b .* with --$a\$" ;;
            esac
            [ "$a $b" != 'part diagnose' ] || other='diagnose 1'
            complains 2 "$expected" day24 --$one --$other < /dev/null
        done
    done
    complains 2 '--diagnose needs --part' day22 --diagnose 5
    complains 2 '--timeout.*--at' day24 --at 1 --timeout 1
    complains 2 '--reachable needs --at' day24 --reachable
    complains 2 '--seed needs --generate' day24 --seed 2
    complains 2 '--density needs --generate' day24 --density 2
}

# The plain method cannot finish this duel in any time or memory that we could give it.
huge_duel() { day22 --boss-hp 500 --boss-damage 9 --hp 500 "$@"; }

test_a_limit_is_reported_and_claims_nothing() {
    complains 3 '--max-memory raises' huge_duel --method plain --max-memory 1
    complains 3 '--timeout raises' huge_duel --method plain --timeout 0.000001
    complains 3 'states examined' huge_duel --method plain --timeout 0 --max-memory 1 --stats
    day24 --generate 1100x1 --density 0 > long.txt
    complains 3 --max-memory day24 --legs 1000 --plan --max-memory 1 --json long.txt
    stops 1101000 memory day24 --legs 1000 --plan --max-memory 1 long.txt
    stops 'Valid: 10516 mana, but the best is not known.' memory \
        huge_duel --method plain --max-memory 1 --replay "$(huge_duel --part 1 --plan | tail -n 1)"
    stops "$(day22 --part 1 --diagnose 5 boss.txt | head -n 1)" memory \
        huge_duel --max-memory 1 --part 1 --diagnose 5
}

# Time runs out in part 2. An answer that had waited in a buffer would come after the complaint.
test_part_1_comes_through_a_pipe_before_part_2_is_known() {
    day24 --generate 60x20 > map.txt
    pretend_time
    CLOCK_TICK=0.001 day24 --method plain --timeout 0.2 map.txt 2>&1 | shows 0 '^Part 1: 150$' cat
    and_then '^day24: .*--timeout'
}

# The title and the trace are more than a pipe holds, so the command is sure to be waiting as time
# passes.
test_waiting_for_input_or_for_a_reader_is_not_searching() {
    pretend_time
    { repeated x 1100000 && echo && eval "$(passes 5)" && cat boss.txt; } |
        prints 0 1269 day22 --timeout 1 --part 1
    day24 --generate 150x30 | day24 --timeout 1 --trace |
        { read -r _ && read -r _ && eval "$(passes 5)" && prints 0 1 grep -c '^Part 2'; }
}

test_the_help_agrees_with_the_manual_and_fits_80_by_25() {
    for manual in "$PROJECT"/doc/*.1; do
        day=$(basename "$manual" .1)
        awk 'tag && /^[.]BI? .-/ { gsub(/\\/, ""); print $2 } { tag = /^[.]TP/ }' "$manual" |
            prints 0 "$("$day" -h | awk '/^  --/ { print $1 }' | sort)" sort
    done
    for day in day22 day24; do
        shows 0 "^Usage: $day " $day -h && and_then ' Advent of Code '
        and_then '^  --part 1[|]2 {12}that part only' && and_then "^Examples: $day "
        $day --help --json --trace a b |
            prints 0 '1 0' \
                awk 'length > 80 { wide++ } END { print (NR > 20 && NR <= 25), wide + 0 }'
    done
}

. "$PROJECT/tests/testing.sh"
