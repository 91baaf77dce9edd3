#!/bin/sh
# --check, run on real programs, for what only those can show. Time is pretended, so no solver here
# is ever slow unless it says so. The cmocka suites test the checker's logic and its reports.
# shellcheck disable=SC2016 # a solver is a line for another shell to expand

. "$PROJECT/tests/real-solvers.sh"

test_the_input_reaches_a_solver_in_every_way() {
    pretend_time
    agrees day24 day24
    agrees day22 'echo {hp} {damage} | day22' --part 2
    TMPDIR="/it's odd" agrees day24 "day24 '{}' < /dev/null"
    agrees day22 'day22; exit 1' <&-
}

test_a_whole_check_agrees_with_a_right_solver_and_names_a_wrong_one() {
    pretend_time
    shows 0 '^Agreed: .* 100 by 35 ' day24 --timeout 0 --check 'exec day24' valley.txt
    shows 1 '^Wrong: ' day24 --check "$(passes 1); tr '<>^v' .... | day24"
    and_then '^blizzards-ignored: '
    shows 1 '^."agreed": false, .* "part": 2, .* "mistakes": ."blizzards-ignored"..$' \
        day24 --part 2 --json --check "$(passes 1); tr '<>^v' .... | day24"
}

# The user's file has Windows line ends, and the solver is wrong only if it gets exactly those
# bytes.
test_the_users_own_input_is_passed_as_it_was_saved() {
    pretend_time
    printf 'Hit Points: 58\r\nDamage: 9' > saved.txt
    needs_same_bytes="$(passes 1); cmp -s - saved.txt && echo 7 8 || day22 {}"
    shows 1 '^Wrong: .* own ' day22 --timeout 9 --check "$needs_same_bytes" saved.txt
}

test_a_solver_may_print_a_great_deal() {
    pretend_time
    agrees day22 'day22 {} | head -n 1; seq 3000; day22 {} | tail -n 1'
    and_then '^    Part 1: [0-9]+$'
    shows 1 '^    step 2993.$' \
        day22 --check "$(passes 1)"'; seq -f "step %g." 2999; echo "Part 1: {hp}"' --part 1
    and_then '^    Part 1: [0-9]+$'
    complains 2 '^    a b$' day22 --check 'seq 9000 >&2; printf "a\0b" >&2; exit 1'
}

test_a_dropped_newline_is_mentioned_beside_the_json() {
    pretend_time
    needs_no_newline=$(briefly '[ -n "$(tail -c 1 {})" ] && day22' 5)
    day22 --json --timeout 1 --check "$needs_no_newline" > json 2> note
    prints 0 'day22: the inputs were given with no final newline' cat note
    shows 0 '^."agreed": true, "inputs": 2, ' cat json
}

test_a_slip_in_the_command_is_named() {
    pretend_time
    complains 2 ' assertion ' day22 --check 'echo AssertionError >&2; exit 1'
    complains 2 '^    KeyError$' day22 --check 'echo KeyError >&2; exit 1'
    but_never --check-file
    complains 2 'not found$' day24 --check no-such-solver
    and_then "^day24: cannot run 'no-such-solver'"
    complains 2 '^    no input$' day24 --check 'echo no input >&2; exit 1'
    and_then 'no answer on any input$'
    complains 2 'no answer on any input, in the time allowed$' day24 --check "$(hangs)"
    complains 2 'one part; .* --part 1 or --part 2' day24 --check 'day24 --part 2'
    shows 2 '^Unclear: ' day24 --check 'echo 18 54' && and_then --check-file
    shows 2 ' absolute path' day24 --check "day24 '$PWD/valley.txt'" --check-file valley.txt
    but_never --check-file
    shows 2 '^Unclear: .*Part 1: N' day24 --check "$(passes 1); day24 | tr '\n' ' '; echo 7"
    complains 3 'before any input was checked' day24 --check "$(hangs)" --timeout 0.1
    rows '#.# #># #.#' | complains 2 'part 1 has no route' day24 --check day24 -
    echo 27 18 | complains 2 'part 2 has no win' day22 --check day22 -
    complains 2 '--check does not go with --hp' day22 --check day22 --hp 9
    complains 2 '--check-file needs --check' day22 --check-file x
}

. "$PROJECT/tests/testing.sh"
