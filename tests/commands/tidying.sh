#!/bin/sh
# --check leaves no file or process of its own.
# shellcheck disable=SC2016 # a solver is a line for another shell to expand

. "$PROJECT/tests/real-solvers.sh"

has_ended() { complains 1 'No such process' kill -0 "$(cat "$1")"; }

fails_from_four() { day22 --check "$(passes 1); [ {hp} -lt 4 ] || { $1; }; day22"; }

test_a_crash_is_wrong_and_is_tidied_up() {
    begin
    litter='mkdir -p {}.d/a/b; chmod 500 {}.d/a; chmod 0 {}.d'
    crash='printf "\033[2JIndexError" >&2; kill -9 $$'
    shows 1 '^Wrong: .*part 2' fails_from_four "$litter; day22 --part 1; $crash"
    and_then ' 137'
    and_then '^    .x1B.2JIndexError$'
    is_tidy
}

# The solver that hangs has printed more than a pipe holds.
test_a_hang_is_wrong_and_is_tidied_up() {
    begin
    shows 1 '^Wrong: .* [0-9]+ s' day22 --check \
        "[ {hp} -lt 4 ] || { echo \$\$ > pid; yes | head -c 300000; $(hangs); }; day22"
    has_ended pid
    is_tidy
}

test_a_program_that_leaves_the_solvers_group_is_ended() {
    [ "$(uname)" = Linux ] || skip 'only Linux lets a process adopt orphans'
    begin
    echo 'echo $$ > new; mv new pid; exec sleep 9999' > stray.sh
    agrees day22 \
        'rm -f pid; timeout 9999 sh stray.sh & until [ -f pid ]; do sleep 0.01; done; day22'
    has_ended pid
}

# A shell starts a job in the background with SIGINT and SIGQUIT ignored, so those are not tried
# here.
test_an_interrupted_check_is_tidied_up() {
    begin
    for signal in 15 1; do
        rm -f pid
        day24 --check 'echo $$ > new; mv new pid; exec sleep 9999' &
        until [ -f pid ]; do sleep 0.01; done
        kill -$signal $!
        ended=0 && { wait $! 2> /dev/null || ended=$?; }
        prints 0 $((128 + signal)) echo $ended
        has_ended pid
        is_tidy
    done
}

. "$PROJECT/tests/testing.sh"
