#!/bin/sh
# --check, run on real programs.
# shellcheck disable=SC2016 # a solver is a line for another shell to expand

errs='mistaken-solver day24 stale-blizzards'

# If a check names the solver's mistake, the input must have reached the solver.
test_the_input_reaches_a_solver_in_every_way() {
    shows 0 '^Agreed: .* [0-9]{3} inputs, up to 100 by 35 cells, and your own is among them.$' day24 --check day24 valley.txt
    shows 1 ^late-recast: day22 --part 2 --check 'echo {hp} {damage} | mistaken-solver day22 late-recast'
    shows 1 ^stale-blizzards: env TMPDIR="/it's odd" day24 --check "cat '{}' | $errs"
    shows 0 '^."agreed": true, "inputs": [0-9]+.$' day22 --part 1 --json --check 'day22; exit 1'
    shows 0 '^The time limit ended' day24 --timeout 2 --check 'sleep 0.05; day24'
}

# The script resolves links to find its own folder, and reads a name that goes up and then through a link.
# Afterwards the user's files are as they were, and ours are gone.
test_a_fixed_name_is_stood_in_for() {
    mkdir -p my/src private tmp && ln -s "$PWD/private" in && echo mine > in/24.txt && echo stale-blizzards > which
    cd my || return
    cat > src/s.sh <<'END'
cd "$(dirname "$(readlink -f "$0")")" && echo > junk
mistaken-solver day24 $(cat ../../which) < ../../in/24.txt
END
    shows 1 ^stale env TMPDIR="$OLDPWD/tmp" day24 --check 'sh src/s.sh' --check-file ./../in/24.txt
    prints 0 mine cat ../in/24.txt
    prints 0 'src\nsrc/s.sh\n../tmp' find src ../tmp
    echo 'day22 "$(dirname "$(readlink -f "$0")")/24.txt"' > ../in/beside.sh
    shows 0 ^Agreed: day22 --timeout 3 --check 'sh ../in/beside.sh' --check-file ../in/24.txt
    complains 2 'relative name' day24 --check true --check-file /etc/input
    complains 2 'relative name' day24 --check true --check-file .
}

# The solver is a program in a subfolder, behind a link, and its build writes beside it.
test_the_folder_is_copied_whole_and_left_alone() {
    mkdir src out && cp boss.txt input.txt && echo mine > out/copy && ln -s "$PWD/out" link
    printf '#!/bin/sh\nmake -s && day22 "$(dirname "$(readlink -f "$0")")/../out/copy"\n' > src/solve && chmod +x src/solve
    printf 'all: link/copy fresh\nlink/copy: input.txt\n\tcp input.txt $@\nfresh: old\n\texit 1\n' > Makefile
    touch -t 202001010000 old && touch -t 202101010000 fresh
    shows 0 '^Agreed: .* [0-9]{2} inputs' day22 --check src/solve --check-file input.txt
    prints 0 mine cat out/copy
    touch -t 202201010000 old
    complains 2 'no answer' day22 --check src/solve --check-file input.txt
    dd if=/dev/zero of=huge bs=1 count=1 seek=600000000 2>/dev/null
    day22 --part 1 --check 'day22 input.txt' --check-file input.txt 2>&1 | shows 0 '/huge is too large to copy' cat
}

test_a_right_solver_may_print_a_great_deal() {
    shows 0 ^Agreed: day22 --timeout 3 --check 'day22 --part 1 {}; seq 3000; day22 --part 2 {}'
    and_then '^We read [0-9]+ as part 1'
    shows 0 ^Agreed: day24 --timeout 3 --check 'seq 99; echo "Steps $(day24 --part 1 {})"; seq 99; echo "Total $(day24 --part 2 {})"; seq 99'
    shows 0 'without one.$' day22 --check '[ -n "$(tail -c 1 {})" ] && day22 || echo 1 2'
    shows 1 'without one.$' day22 --check '[ -n "$(tail -c 1 {})" ] && echo $(({hp} + 1)) 2'
    shows 1 '^    step 3000.$' day22 --check 'seq -f "step %g." 3000; echo {hp} 2'
    shows 0 ^Agreed: sh -c 'day22 --check day22 <&-'
}

test_what_was_not_checked_is_said() {
    shows 0 '"agreed": true, .*"finished": false' day22 --json --timeout 3 --check 'sleep 0.3; day22'
    shows 0 '^Agreed: .* on [1-9] inputs, .* and your own is among them.$' day22 --timeout 3 --check 'sleep 0.2; day22' boss.txt
    and_then '^[0-9]+ more were skipped'
    shows 0 '"inputs": [1-9], "skipped": [0-9]+, "finished": false' day22 --json --timeout 3 --check 'sleep 0.2; day22' boss.txt
    shows 0 '^No input of real size' day24 --timeout 2 --check 'sleep 0.1; day24'
}

test_a_mistake_in_one_part_is_named_and_an_unknown_one_is_described() {
    shows 1 '^  does as yours did in part 2 on' day22 --check 'day22 --part 1 {}; mistaken-solver day22 late-recast | tail -n 1'
    shows 1 '^It went wrong only in part 2.$' day22 --check 'day22 --part 1 {}; echo $(($(day22 --part 2 {}) - ({hp} > 15)))'
    and_then '^Each wrong number was exactly 1 too low.$' && and_then '^It was right on all [0-9]+ inputs with fewer than 16 hit points.$'
    day22 --part 1 --check 'echo $(($(day22 --part 1) + {hp} % 2 * 2 - 1))' | prints 1 0 grep -c '^Each wrong'
}

test_a_report_has_the_input_both_answers_and_a_plan() {
    day24 --check "$errs" | prints 0 'Wrong: part 1 of this input is 4, and yours gave 5.
    #.##\n    #..#\n    #.>#\n    ##.#\n
A best plan: DRDD\nYours printed:\n    Part 1: 5\n    Part 2: 13\nWe read 5 as part 1 and 13 as part 2.\n' head -n 12
    shows 1 '^stale-blizzards: a solver that checks ' day24 --check "$errs"
    and_then ' all [0-9]+ inputs tried.$' && and_then '^  The blizzards move too'
    shows 1 '^."agreed": false, "inputs": [0-9]+, "input": "#.##.n#..#.n#.>#.n##.#.n", "part": 1, "right": 4, "yours": 5, '\
'"mistakes": ."stale-blizzards"..$' day24 --json --check "$errs"
    shows 1 '^We read 13 as part 2.$' day24 --part 2 --check "$errs"
}

test_the_users_own_input_and_answer_are_not_shown() {
    only_mine='cmp -s {} valley.txt && echo 18 99 || day24'
    prints 1 'Wrong: on part 2 of your own input, yours is too high.
No smaller input that we tried goes wrong, and we do not give your answers away.\n
No single known mistake explains all of its answers.' day24 --check "$only_mine" valley.txt
    shows 1 '"input": null, "part": 2, "right": null, "yours": 99, "mistakes": ...$' day24 --json --check "$only_mine" valley.txt
}

right_but_once() { misdeed=$1 && shift && day22 --check "[ {hp} != 10 ] || { $misdeed; }; day22" "$@"; }

# The solver that hangs also prints without end, and has started a program outside its process group.
test_a_crash_or_a_hang_is_wrong_and_is_tidied_up() {
    mkdir tmp && export TMPDIR="$PWD/tmp"
    shows 1 '^Wrong: part 2 .* 159, and yours crashed.$' right_but_once 'echo 159; printf "\033[2JIndexError" >&2; kill -9 $$'
    and_then '^We found no answer to part 2' && and_then '^It ended with status 137.$' && and_then '^    .x1B.2JIndexError$'
    shows 1 '"part": 1, "right": 159, "yours": null' right_but_once 'echo None; exit' --json
    echo 'echo $$ > pid; exec timeout 100 sleep 100' > stray.sh
    shows 1 '^Wrong: .* yours was still running after [0-9]+ s.$' right_but_once 'sh stray.sh & yes | head -c 3000000; sleep 100'
    complains 1 'No such process' kill -0 "$(cat pid)"
    prints 0 tmp find tmp
}

test_an_interrupted_check_is_tidied_up() {
    mkdir tmp
    TMPDIR=$PWD/tmp day24 --check 'echo $$ > new; mv new pid; exec sleep 100' &
    until [ -f pid ]; do sleep 0.05; done
    kill $! && wait $! 2>/dev/null
    prints 0 143 echo $?
    complains 1 'No such process' kill -0 "$(cat pid)"
    prints 0 tmp find tmp
}

test_a_slip_in_the_command_is_named() {
    shows 1 '^Wrong: .* same answers .* not to read it.$' day22 --check 'echo 953 1289' && and_then '[{]hp[}] [{]damage[}]'
    complains 2 '^An assertion failed' day22 --check 'echo AssertionError >&2; exit 1'
    day22 --check 'echo KeyError >&2; exit 1' 2>&1 | prints 1 0 grep -c 'comes on standard input'
    complains 2 '^    TypeError: x$' day22 --check '{ echo "TypeError: x"; seq -f "  at %g" 20; } >&2; exit 1'
    complains 2 'not found$' day24 --check no-such-solver && and_then "^day24: cannot run 'no-such-solver'"
    complains 2 '^    no input$' day24 --check 'echo no input >&2; exit 1' && and_then 'no answer on any input$'
    complains 2 'one number; .* --part 1 or --part 2' day24 --check 'day24 --part 2'
    complains 3 'before any input was checked' day24 --check 'sleep 100' --timeout 0.1
    rows '#.# #># #.#' | complains 2 'part 1 has no route' day24 --check day24 -
    complains 2 '--check does not go with --hp' day22 --check day22 --hp 9
    complains 2 '--check-file needs --check' day22 --check-file x
}

. "$PROJECT/tests/testing.sh"
