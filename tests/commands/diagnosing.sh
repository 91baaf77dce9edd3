#!/bin/sh
# --diagnose. The wrong answers here were found by other programs.

# Each takes a mistake, an input, a part and the wrong answer.
duel() {
    day22 --boss-hp "$2" --boss-damage "$3" --part "$4" --diagnose "$5" | prints 0 1 grep -c "^$1:"
}
valley() { rows "$2" | day24 --part "$3" --diagnose "$4" | prints 0 1 grep -c "^$1:"; }

test_each_mistake_is_named_once_from_its_known_result() {
    duel late-recast 55 8 2 1295
    duel dead-boss-attacks 21 17 1 299
    duel cast-after-victory 14 17 1 232
    duel cast-after-victory 62 6 1 1189
    duel hard-loss-unchecked 51 9 2 900
    duel hard-loss-unchecked 55 8 2 1269
    duel hard-loss-after-effects 24 16 2 299
    duel hard-loss-every-turn 51 9 2 1256
    duel effects-once-a-round 51 9 1 1235
    duel pass-when-broke 51 9 2 987
    duel broke-too-early 62 6 1 1189
    duel no-minimum-damage 64 7 2 1342
    duel free-pass 51 9 2 974
    duel free-pass 13 8 1 173
    duel posthumous-poison 55 8 2 1196
    duel posthumous-poison 24 17 1 279
    duel win-noticed-late 13 15 2 226
    duel win-noticed-late 71 10 2 none
    valley one-short '#.## #..# #..# ##.#' 2 9
    valley no-wait-at-gate '#.## #.<# #..# ##.#' 1 none
    valley no-waiting '#.## #.<# #..# #<.# ##.#' 1 none
    valley first-cell-unchecked '#.## #.<# #..# ##.#' 1 4
    valley wait-unchecked '#.### #.>.# #.>.# ###.#' 1 6
    valley stale-blizzards '#.## #<.# #..# ##.#' 1 5
    valley no-swap '#.## #.<# #<.# ##.#' 1 none
    valley wrap-through-walls '#.## #.># #..# ##.#' 1 4
    valley wrap-through-walls '#.## #><# #>.# ##.#' 2 17
    valley period-with-walls '#.### #.<.# #<..# ###.#' 2 23
    valley clock-reset '#.## #.<# #..# ##.#' 2 15
    valley move-at-minute-zero '#.## #.<# #..# ##.#' 1 3
    valley turnaround-rests '#.## #.<# #..# ##.#' 2 17
    valley late-start '#.## #<.# #..# ##.#' 1 6
    valley turnaround-reuses-minute '#.## #..# ##.#' 2 7
    valley blizzards-ignored '#.## #.<# #..# ##.#' 1 4
}

# The huge numbers are the "infinity" that a solver prints when it has found nothing.
test_a_diagnosis_judges_without_telling() {
    prints 0 Correct. day22 --part 1 --diagnose 1269 boss.txt
    shows 1 'too low' day22 --part 1 --diagnose 1 boss.txt
    and_then --replay && search out ' gives the answer away' && and_then ' by chance; --check'
    shows 1 ^effects-once day22 --part 1 --diagnose 1387 boss.txt && and_then ' by chance; --check'
    shows 1 'too high' day22 --part 1 --diagnose 18446744073709551615 boss.txt
    shows 1 'too high' day22 --part 1 --diagnose 4611686018427387903 boss.txt
    shows 1 'too high' day24 --part 1 --diagnose 19 valley.txt
    shows 1 'there is a solution' day24 --part 1 --diagnose none valley.txt
    rows '#.# #># #.#' | shows 1 'no solution' day24 --part 1 --diagnose 2
    rows '#.# #># #.#' | prints 0 Correct. day24 --part 1 --diagnose 'No route'
}

# An entry gives its example's right and wrong answers, unless that would give away the user's.
test_an_entry_has_an_example_to_debug_with() {
    day22 --part 2 --diagnose 1295 --boss-hp 55 --boss-damage 8 |
        prints 0 'Wrong: that is too high.\n
late-recast: a solver that will not recast an effect on the turn it ends would give this answer.
  An effect whose timer has just reached 0 can be cast at once.
  To see it on a small example, try part 1 of the input below.
  That example'\''s right answer is 681; the mistake gives 794.
    Hit Points: 35\n    Damage: 11' head -n 8
    shows 1 'no attack.$' day22 --part 1 --diagnose 299 --boss-hp 21 --boss-damage 17
    and_then 'of the input below.$'
    but_never 279
    rows '#.## #.<# #..# #..# ##.#' |
        shows 1 'must be calm like any other.$' day24 --part 1 --diagnose 5
    and_then ' is 5; the mistake gives 4.$'
    rows '#.## #<.# #..# ##.#' | shows 1 'after the minute.$' day24 --part 1 --diagnose 5
    and_then 'of the input below.$'
    but_never 'gives 5'
}

. "$PROJECT/tests/testing.sh"
