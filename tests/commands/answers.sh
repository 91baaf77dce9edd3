#!/bin/sh
# Both methods, on cases whose answers were found by other programs. An answer of - is none.

both_methods() { # PART1 PART2 WORDS-FOR-NONE COMMAND...
    lines=$(printf 'Part 1: %s\nPart 2: %s' "$1" "$2" | sed "s/-/$3/")
    case $lines in *no*) code=1 ;; *) code=0 ;; esac
    shift 3
    for method in fast plain; do prints $code "$lines" "$@" --method $method; done
}
duel() {
    both_methods "$5" "$6" 'no win' day22 --boss-hp "$1" --boss-damage "$2" --hp "$3" --mana "$4"
}
valley() { rows "$3" > map.txt && both_methods "$1" "$2" 'no route' day24 map.txt; }

# After the real bosses and the worked examples come duels on which public solvers go wrong.
test_duels_have_their_known_answers() {
    duel 51 9 50 500 900 1216
    duel 55 8 50 500 953 1289
    duel 58 9 50 500 1269 1309
    duel 71 10 50 500 1824 1937
    duel 13 8 10 250 226 -
    duel 14 8 10 250 641 -
    duel 31 13 50 500 498 741
    duel 14 17 50 500 226 226
    duel 13 16 50 500 212 226
    duel 24 16 50 500 279 372
    duel 21 17 50 500 279 279
    duel 62 6 50 500 960 1249
    duel 64 7 50 500 1249 1362
    duel 27 18 50 500 465 -
    duel 1 1 1 53 53 -
    duel 14 8 10 229 641 -
    duel 1 1 50 52 - -
    duel 20 0 4 500 279 299
    duel 80 20 50 500 - -
}

# These are beyond the plain method. Two unrelated programs agree on each.
test_big_duels_have_their_known_answers() {
    prints 0 'Part 1: 10516\nPart 2: 11105' day22 --boss-hp 500 --boss-damage 9 --hp 500
    prints 0 'Part 1: 21109\nPart 2: 22682' day22 --boss-hp 1000 --boss-damage 9 --hp 1000
    prints 1 'Part 1: 9961\nPart 2: no win' day22 --boss-hp 500 --boss-damage 1
    prints 0 'Part 1: 18612\nPart 2: 18612' day22 --boss-hp 1000 --boss-damage 9 --hp 10000
    prints 0 76524 day22 --part 1 --boss-hp 3000 --boss-damage 1
    prints 0 67172 day22 --part 1 --boss-hp 2210 --boss-damage 9 --hp 776 --mana 536
    prints 0 31502 day22 --part 1 --boss-hp 1155 --boss-damage 0 --hp 2 --mana 229
}

# Most of these are the smallest that expose the mistakes named.
test_valleys_have_their_known_answers() {
    valley 18 54 '#.###### #>>.<^<# #.<..<<# #>v.><># #<^v^^># ######.#'   # example
    valley 10 30 '#.##### #.....# #>....# #.....# #...v.# #.....# #####.#' # two-blizzards
    valley 16 36 '#.##### #.<<..# #.<v..# #####.#'                         # around-the-outside

    valley 4 12 '#.## #^.# #..# ##.#' # blizzard-enters-gate
    valley 5 13 '#.## #.<# #..# ##.#' # clock-reset, first-cell-unchecked, no-wait-at-gate

    valley 15 45 '#.##### #.<.>.# #<.>v.# #####.#' # gate-wait-capped
    valley 4 12 '#.## #..# #..# ##.#'              # goal-one-short
    valley 7 19 '#.### #.^.# #.<.# ###.#'          # greedy-best-first
    valley 5 13 '#.## #.># #..# ##.#'              # negative-modulo, wrap-through-walls
    valley 5 13 '#.## #.<# #<.# ##.#'              # no-swap
    valley 7 19 '#.## #.<# #..# #<.# ##.#'         # no-wait-inside
    valley 4 12 '#.## #<.# #..# ##.#'              # period-one-short, stale-blizzards
    valley 9 24 '#.### #.<.# #<..# ###.#'          # period-with-walls
    valley 6 16 '#.### #.^.# #...# ###.#'          # through-lower-wall
    valley - - '#.## #>># #..# ##.#'               # unreachable
    valley 7 19 '#.### #.>.# #.>.# ###.#'          # visited-without-time, wait-unchecked
    valley 2 6 '#.# #.# #.#'                       # one-cell
    valley - - '#.# #># #.#'                       # one-cell-blocked
    valley 7 21 '#.###### #..>...# ######.#'       # one-row
    valley 5 15 '#.# #.# #.# #v# #.# #.#'          # one-column

    valley - - '#####.## #>>.<^<# #.<..<<# #>v.><># #<^v^^># ##.#####' # gates-elsewhere
    valley 9 - '#.### #.^># #>v.# #<><# ###.#'                         # one-way
}

test_a_valley_may_be_taller_or_wider_than_a_register() {
    valley 68 204 "$(day24 --generate 3x65 --density 0)"
    valley 132 396 "$(day24 --generate 129x3 --density 0)"
}

test_a_trip_may_have_any_number_of_legs() {
    prints 0 41 day24 --legs 2 valley.txt
    prints 0 126 day24 --legs 7 --method plain valley.txt
    prints 0 18000000000005 day24 --legs 1000000000000 valley.txt
}

boss() { printf 'Hit Points: %s\nDamage: %s' "$@"; }

test_the_chapters_programs_work() {
    prints 0 'Part 1: 1269\nPart 2: 1309' small-day22 < boss.txt
    boss 80 20 | prints 0 'Part 1: no win\nPart 2: no win' small-day22
    boss 3000 1 | shows 0 '^Part 1: 76524 ' small-day22 lists && and_then '^Part 2: no win'
    shows 0 '^Part 1: 1269 .14963 steps.$' small-day22 notebook < boss.txt
    and_then '^Part 2: 1309 '
    boss 13 8 | shows 0 '^Part 1: 212 .[0-9]+ steps.$' small-day22 bare
    shows 0 '^Part 2: 1309 ' small-day22 simple < boss.txt
    shows 0 '^Part 2: 1309 .3968 steps.$' small-day22 memo < boss.txt
    complains 2 ' lists' small-day22 best < boss.txt
    complains 2 '^line 1' small-day22 < valley.txt
    prints 0 'Part 1: 18\nPart 2: 54' small-day24 < valley.txt
    prints 0 'Part 1: 18\nPart 2: 54' small-day24 words < valley.txt
    day24 --generate 3x65 --density 0 | prints 0 'Part 1: 68\nPart 2: 204' small-day24 words
    rows '#.# #># #.#' | prints 0 'Part 1: no route\nPart 2: no route' small-day24
    complains 2 '^line 1' small-day24 < boss.txt
}

test_the_short_programs_work() {
    prints 0 'Part 1: 1269\nPart 2: 1309' command duel < boss.txt
    prints 0 'Part 1: 1269 (14963 steps)\nPart 2: 1309 (3968 steps)' command duel memo < boss.txt
    boss 13 8 | shows 0 '^Part 1: 212 ' command duel bare
    complains 2 '^the methods are memo, bare$' command duel lists < boss.txt
    complains 2 memo command duel memo mine.txt < boss.txt
    prints 0 'Part 1: 18\nPart 2: 54' command valley < valley.txt
    prints 0 'Part 1: 18 (64 states)\nPart 2: 54 (203 states)' command valley queue < valley.txt
    prints 0 'Part 1: no route (18 states)\nPart 2: no route (18 states)' \
        command valley queue < shut.txt
    prints 0 'Part 1: 18 (408 cells)\nPart 2: 54 (1224 cells)' command valley frontier < valley.txt
}

# Each takes a format for printf, and the line at fault.
# shellcheck disable=SC2059
{
    duel_refuses() {
        printf "$1" | complains 2 "^line $2: expected .* day22, reads untidy files$" command duel
    }
    valley_refuses() {
        printf "$1" |
            complains 2 "^line $2: expected $3.* day24, reads untidy files$" command valley
    }
}

test_the_short_duel_refuses_what_it_might_misread() {
    duel_refuses '\357\273\277Hit Points: 58\nDamage: 9\n' 1
    duel_refuses 'Hit Points: 1,000\nDamage: 9\n' 1
    duel_refuses 'Hit Points: 0\nDamage: 9\n' 1
    duel_refuses 'Hit Points: 58\nDamage: 1,000\n' 2
    duel_refuses 'Hit Points: 58\nDamage: 100000\n' 2
    for damage in 9k '9 thousand' 9½ 1０; do duel_refuses "Hit Points: 58\nDamage: $damage\n" 2; done
    duel_refuses 'Hit Points: 58\n\nDamage: 9\nArmor: 2\n' 4
    duel_refuses 'Hit Points: 58\nDamage: 9\n\0001' 3
    duel_refuses '' 1
    for text in 'Hit Points: 13\r\nDamage: 8\r\n\032' '\n  Hit Points: 13\n\n  Damage: 8%' \
        'Hit Points: 13\nDamage: 8\nEnd'; do
        printf '%b' "$text" | prints 0 'Part 1: 212\nPart 2: 212' command duel
    done
}

tall_valley() { yes '#.#' 2> /dev/null | head -n $(($1 + 2)); }

test_the_short_valley_refuses_what_it_might_misread() {
    valley_refuses '\357\273\277#.##\n#..#\n##.#\n' 1 'a top wall'
    valley_refuses '' 1 'a top wall'
    valley_refuses '#..#\n#..#\n##.#\n' 1 'a top wall'
    for row in '#.#' '#...#' '#.V#' '#E.#' '...#' '#...' '#.\000#'; do
        valley_refuses "#.##\n\n$row\n##.#\n" 3 'a row'
    done
    valley_refuses '#.##\n#..#\n#..#' 3 'a row or a bottom wall'
    valley_refuses '#.#\n#.#\n#>#' 3 'a row or a bottom wall'
    valley_refuses '#.##\n#..#\n###.' 3 'a row or a bottom wall'
    valley_refuses '#.##\n##.#' 2 'from 1 to 4096 rows'
    valley_refuses '#.##\n#..#\n##.#\n\032' 4 'nothing after'
    valley_refuses '#.##\n#..#\n##.#\n#.##\n#..#\n##.#\n' 4 'nothing after'
    valley_refuses "#.$(repeated '#' 4097)" 1 'at most 4096 columns'
    tall_valley 4097 | complains 2 'from 1 to 4096 rows' command valley
    tall_valley 4096 | shows 0 '^Part 1: 4097$' command valley
    day24 --generate 4096x1 --density 0 | shows 0 '^Part 1: 4097$' small-day24 words
    for text in '#.##\r\n#..#\r\n##.#\r\n' '\n  #.##\n\n\t#..# \n##.#%' '#.## #..# ##.#\032'; do
        printf '%b' "$text" | prints 0 'Part 1: 3\nPart 2: 9' command valley
    done
    complains 2 ' frontier' command valley shut.txt < valley.txt
    complains 2 ' frontier' command valley queue shut.txt < valley.txt
}

test_the_short_programs_report_a_failed_write() {
    [ -w /dev/full ] || skip 'this system has no /dev/full'
    for program in duel valley; do
        [ $program = duel ] && input=boss.txt || input=valley.txt
        complains 2 'No space' sh -c "$program < $input > /dev/full"
    done
}

# The book says to try this.
test_a_key_without_the_shield_gives_a_wrong_answer() {
    sed '/key = .*s->shield/d' "$PROJECT/doc/duel.c" > duel.c && cc -o wrong duel.c
    prints 0 'Part 1: 1269\nPart 2: 1309' ./wrong < boss.txt
    boss 55 8 | shows 0 '^Part 1: 840$' ./wrong
}

# A shell may accept a cap on memory that its system does not enforce.
capped() { sh -c 'ulimit -v 30000 && exec "$@"' sh "$@"; }

test_the_chapters_programs_stop_when_memory_runs_out() {
    [ -z "${SANITIZED:-}" ] || skip 'a sanitized program cannot start in so little memory'
    if ! capped true || capped dd if=/dev/zero of=/dev/null bs=64000000 count=1; then
        skip 'ulimit -v does not cap memory on this system'
    fi 2> /dev/null
    boss 900 1 | complains 3 'out of memory' capped small-day22
    {
        echo "#.$(repeated '#' 4000)"
        yes "#$(repeated . 4000)#" | head -n 4000
        echo "$(repeated '#' 4000).#"
    } > big.txt
    complains 3 'out of memory' capped small-day24 < big.txt
}

. "$PROJECT/tests/testing.sh"
