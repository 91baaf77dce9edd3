#!/bin/sh
# Plans, traces and pictures help people to find their own mistakes, so a wrong one would do real
# harm.

small_duel() { day22 --boss-damage 8 --hp 10 --mana 250 "$@"; }
states() { awk '$1 > 0 && $1 < 99 { print $3, $4, $5, $6 }'; }

# A state is the player's hit points, armor and mana, and the boss's hit points, as the puzzle
# gives them.
test_the_worked_duels_trace_to_their_states() {
    small_duel --replay PM --trace --boss-hp 13 |
        prints 0 '10 0 250 13\n10 0 77 13\n2 0 77 10\n2 0 24 3' states
    small_duel --replay RSDPM --trace --boss-hp 14 |
        prints 0 '10 0 250 14\n10 0 21 14\n2 0 122 14\n2 7 110 14
1 7 211 14\n3 7 239 12\n2 7 340 12\n2 7 167 12\n1 7 167 9\n1 0 114 2' states
    shows 0 '^1309$' day22 --part 2 --trace boss.txt
    and_then '^$' && and_then '^   1 player .*Poison' && but_never 'Poison, Recharge, S'
    shows 1 '^   7 player .* [.] 1 [.]  poison takes 3, no spell$' \
        day22 --replay PMM --trace boss.txt
    shows 1 ' cannot cast Poison$' day22 --replay PP --trace boss.txt
    shows 1 '^   2 boss .* player dies$' day22 --replay M --trace --hp 9 boss.txt
}

test_a_trace_tells_every_kind_of_event() {
    prints 0 'Turn Whose     HP Armor    Mana Boss HP  S P R  What happens
   1 player    50     0     500       3  . . .  hard mode takes 1, casts Recharge
   2 boss      49     0     271       3  . . 5  mana +101, hits for 9
   3 player    40     0     372       3  . . 4  hard mode takes 1, mana +101, casts Shield
   4 boss      39     7     360       3  6 . 3  mana +101, hits for 2
   5 player    37     7     461       3  5 . 2  hard mode takes 1, mana +101, casts Poison
   6 boss      36     7     389       3  4 6 1  poison takes 3, mana +101, boss dies
Numbers are as the turn begins. S P R: the timers of Shield, Poison, Recharge.

Valid: 515 mana, 462 more than the best.' \
        day22 --part 2 --replay RSP --trace --boss-hp 3 --boss-damage 9
}

test_a_plan_may_be_written_in_several_ways() {
    for plan in rsdpm 'recharge, SHIELD, drain, poison, missile' 'R S D P magic-missile' \
        '["Recharge", "SDP", "MagicMissile"]' "('recharge', 'S', 'D', 'P', 'MAGIC_MISSILE')" \
        'R -> S->D => P → M' '[Spell.RECHARGE, Spell::Shield, :drain, P | M]'; do
        prints 0 'Valid: 641 mana, which is the best.' small_duel --boss-hp 14 --replay "$plan"
    done
    day22 --part 2 --plan boss.txt | tail -n 1 | iconv -t UTF-16 |
        shows 0 '^Valid: 1309' day22 --part 2 --replay @- boss.txt
    shows 0 '^Valid: 18 minutes' day24 --replay 'down,Down wait URRDLURW ddrrrdd' valley.txt
    shows 0 '^Valid: 18 minutes' day24 --replay 'vvW^>>v<^>WVv→→→↓↓' valley.txt
    complains 2 "'fireball'" day22 --replay 'poison, fireball' boss.txt
    complains 2 'nowhere: No such file' day24 --replay @nowhere valley.txt
}

# shellcheck disable=SC2086 # a form is several words
test_our_own_output_is_a_plan() {
    for form in '--part 2' '' --json --trace '--part 2 --json'; do
        day22 --plan $form boss.txt | shows 0 '^Valid: 1309 ' day22 --part 2 --replay @- boss.txt
        shows 0 '^Valid: 54 ' day24 --part 2 --replay "$(day24 --plan $form valley.txt)" valley.txt
    done
    day24 --plan valley.txt | shows 0 '^Valid: 18 ' day24 --replay @- valley.txt
    day24 --plan --json valley.txt | shows 0 '^Valid: 18 ' day24 --replay @- valley.txt
    printf '18\nDD x' | complains 2 ":2:4: cannot read 'x'" day24 --replay @- valley.txt
}

test_a_replay_names_the_first_fault() {
    shows 1 '^Invalid: spell 2, Poison.* active' day22 --replay PP boss.txt
    shows 1 'spell 2.* 229 .* 77' small_duel --replay PRSM --boss-hp 99
    shows 1 'spell 3 is missing.* 50' day22 --replay MM boss.txt
    shows 1 'dies .* turn 4' small_duel --replay MM --boss-hp 13
    shows 1 'spell 3 comes after' small_duel --replay PMM --boss-hp 13
    shows 1 'dies before spell 1' day22 --replay M --part 2 --hp 1 boss.txt
    shows 0 '73 mana, 20 more than' small_duel --replay D --boss-hp 2
    shows 1 '^   3 player .* no spell$' day22 --replay M --trace boss.txt
    shows 1 'minute 3, down, meets a blizzard at row 3, column 1 .the . from row 3, column 4.' \
        day24 --replay DDD valley.txt
    shows 1 'minute 1, left.* wall' day24 --replay left valley.txt
    shows 1 'minute 1, up, leaves the map' day24 --replay U valley.txt
    shows 1 'minute 3 is missing; .* leg 1 of 1' day24 --replay DD valley.txt
    shows 1 '19 comes after' day24 --replay DDWURRDLURWDDRRRDDW valley.txt
    rows '#.# #.# #.#' | shows 0 '3 minutes, 1 more' day24 --replay WDD
    shows 1 '^Minute 0: at the entrance$' day24 --replay DDD --trace valley.txt
    and_then '^#E######$'
    and_then '^#>>.<.<#$'
    and_then '^$'
    and_then '^Minute 3: the move fails'
    rows '#.# #.# #.#' | shows 1 'minute 3, down, leaves the map' day24 --part 2 --replay DDD
    rows '#.# #.# #.#' | shows 1 'minute 3, left, walks into the wall' day24 --part 2 --replay DDL
    rows '#.# #.# #.#' | shows 1 'on leg 2 of 3' day24 --part 2 --replay DD
}

test_any_minute_can_be_drawn() {
    prints 0 "$(rows '#.###### #.>3.<.# #<..<<.# #>2.22.# #>v..^<# ######.#')" \
        day24 --at 1 valley.txt
    prints 0 "$(rows '#.###### #.<..22# #<<.<..# #<2.>>.# #.^22^.# ######.#')" \
        day24 --at 1000000000000000000 valley.txt
    prints 0 "$(rows '#E###### #E2E.>2# #<2v2^.# #<>.>2.# #..<>..# ######.#')\n3 reachable" \
        day24 --at 10 --reachable valley.txt
    day24 --part 1 --trace valley.txt | prints 0 19 grep -c '^#.*E'
    shows 0 '^######[.]#$' day24 --at 17 --reachable valley.txt
    shows 0 '^######E#$' day24 --at 18 --reachable valley.txt
}

test_an_animation_is_of_the_trip_that_was_asked_for() {
    shows 0 '<title>A trip of 54 minutes' day24 --svg valley.txt
    shows 0 '<title>A trip of 18 minutes' day24 --svg --part 1 valley.txt
    shows 0 '<title>A trip of 41 minutes' day24 --svg --legs 2 valley.txt
    rows '#.# #># #.#' | complains 1 'no route' day24 --svg
    day24 --generate 120x25 | day24 --svg | shows 0 '^ *[1-9][0-9]{4}$' wc -c
}

# A seed must mean the same valley on every machine and in every release.
test_generated_valleys_are_repeatable_and_can_be_crossed() {
    day24 --generate 120x25 | prints 0 '3802841233 3321' cksum
    for s in $(seq 60); do
        day24 --seed "$s" --density 80 --generate $((s % 7 + 3))x$((s % 5 + 3))
    done | prints 0 '297357132 3759' cksum
    for s in $(seq 0 9); do
        day24 --generate 6x4 --seed "$s" | shows 0 '^Part 2: [0-9]+$' day24
    done
    complains 3 'lower --density' day24 --generate 1x9 --density 100
}

. "$PROJECT/tests/testing.sh"
