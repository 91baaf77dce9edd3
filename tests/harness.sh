#!/bin/sh
# The harness and the runner, on suites that deserve to fail. A broken harness might pass these
# tests as well, so each verdict is tested twice: by a check, and by a plain command under `set -e`.
# shellcheck disable=SC2016 # a test's body is for another shell to expand

# The scratch folder becomes a project, and its own build folder.
judged() { # STATUS LAST-LINE PATTERN SUITE...
    [ -d examples ] || {
        mkdir examples && ln -s "$PROJECT/tools" "$PROJECT/tests" "$BUILT/faulty-suite" .
    }
    verdict=$1 totals=$2 reason=$3 && shift 3
    shows "$verdict" "$reason" sh tools/make/run-tests.sh . "$@"
    [ "$ended $(tail -n 1 "$NOTES/out")" = "$verdict $totals" ] || { cat "$NOTES/out" && false; }
}

suite_of() { { printf '%s\n' "$@" && echo '. "$PROJECT/tests/testing.sh"'; } > suite.sh; }
sound='test_sound() { prints 0 right echo right; }'

shell_fails() { # BODY PATTERN
    suite_of "test_faulty() { $1; }" "$sound"
    judged 1 '1 passed, 1 failed' "$2" suite.sh
}

test_every_check_can_fail() {
    shell_fails 'prints 0 right printf wrong' '^printf wrong: expected right'
    shell_fails 'prints 0 right printf right' 'expected right'
    shell_fails 'prints 1 right echo right' 'status 0, not 1'
    shell_fails 'prints 0 a sh -c "echo a; echo b >&2"' 'stderr is not empty'
    shell_fails 'shows 0 ".*" true' 'no match'
    shell_fails 'complains 0 a echo a' 'stdout is not empty'
    shell_fails 'stops a b sh -c "echo a; exit 3"' 'no match for b'
    shell_fails 'shows 0 b rows a b; and_then b' 'no match for b'
    shell_fails 'shows 0 b rows a b; but_never a' 'without a'
    shell_fails 'shows 0 b rows a b; but_never "("' 'without [(]'
    shell_fails 'echo a | prints 0 b cat | cat' '^FAILED test_faulty$'
}

test_a_shell_test_must_check_something_and_reach_its_end() {
    shell_fails : 'test_faulty: it checked nothing'
    shell_fails 'prints 0 a echo a; exit 0' 'test_faulty: it stopped early, with status 0'
    shell_fails 'prints 0 a echo a; cd nowhere || return' 'stopped early'
    shell_fails 'pirnts 0 a echo b; prints 0 a echo a' 'stopped early, with status 127'
    shell_fails 'prints 0 a echo a; kill -9 $$' 'stopped early, with status 137'
    shell_fails 'prints 0 a echo b; skip "too late"' '^FAILED test_faulty$'
    suite_of "$sound" "$sound"
    judged 1 '0 passed, 1 failed' 'defined twice' suite.sh
}

test_no_shell_test_is_missed() {
    suite_of "$(printf '\t')$sound" \
        ':; test_I ( ) { prints 0 a echo a; }; test_two() { prints 0 a echo a; }'
    echo 'test_late() { :; }' >> suite.sh
    judged 1 '3 passed, 1 failed' 'test_late: it stands after' suite.sh
}

test_what_a_shell_test_prints_is_not_its_verdict() {
    shell_fails 'prints 0 a echo b; printf "[       OK ] test_faulty\n2 passed, 0 failed"' FAILED
    suite_of 'test_noisy() { echo "[  FAILED  ] FAILED"; prints 0 a echo a; }'
    judged 0 '1 passed, 0 failed' '^suite.sh  *1 ok$' suite.sh
}

test_a_suite_must_hold_a_test_and_finish() {
    suite_of "$sound" && mv suite.sh sound.sh
    suite_of :
    judged 1 '1 passed, 1 failed' 'suite.sh: it holds no test' suite.sh sound.sh
    echo 'echo "[       OK ] test_forged"' > suite.sh
    judged 1 '1 passed, 1 failed' 'suite.sh: it stopped early, with status 0' suite.sh sound.sh
    cat sound.sh > suite.sh && echo 'exit 9' >> suite.sh
    judged 1 '1 passed, 1 failed' 'suite.sh: it ended with status 9' suite.sh
    judged 1 '1 passed, 1 failed' 'absent: it stopped early' absent sound.sh
}

cmocka_ends() { # FAULT STATUS LAST-LINE PATTERN
    export FAULT="$1" && shift
    judged "$@" faulty-suite
}

test_a_cmocka_suite_is_judged_alike() {
    cmocka_ends none 0 '2 passed, 0 failed' 'no line end follows$'
    cmocka_ends check 1 '1 passed, 1 failed' '^FAILED the_faulty_test: false: !is_asked'
    and_then '^tests/faulty-suite.nw:[0-9]+:|^prebuilt/'
    cmocka_ends number 1 '1 passed, 1 failed' 'expected 1, got 2'
    cmocka_ends text 1 '1 passed, 1 failed' '^but got$'
    cmocka_ends no-check 1 '1 passed, 1 failed' 'the_faulty_test: it checked nothing'
    cmocka_ends crash 1 '1 passed, 1 failed' '^FAILED the_faulty_test'
    cmocka_ends abort 1 '0 passed, 1 failed' 'the_faulty_test aborted'
    cmocka_ends exit 1 '0 passed, 1 failed' 'stopped early, with status 0'
    cmocka_ends no-test 1 '0 passed, 1 failed' 'holds no test'
}

test_a_skipped_test_is_counted_with_its_reason() {
    cmocka_ends skip 0 '1 passed, 0 failed, 1 skipped' 'SKIPPED the_faulty_test: it needs a unicorn'
    suite_of 'test_odd() { skip "it needs a unicorn"; }' "$sound"
    judged 0 '1 passed, 0 failed, 1 skipped' '^SKIPPED test_odd: it needs a unicorn$' suite.sh
    suite_of 'test_odd() { skip "it needs a unicorn"; }'
    judged 1 '0 passed, 0 failed, 1 skipped' SKIPPED suite.sh
}

test_a_test_that_hangs_is_cut_off_and_says_so() {
    export PATIENCE=1 FAULT=hang
    suite_of 'test_endless() { prints 0 a echo a; sleep 9999; }'
    judged 1 '0 passed, 2 failed' 'test_endless: it was cut off after 1 s' suite.sh faulty-suite
    and_then 'the_faulty_test was cut off'
}

test_a_missing_tool_is_named_before_any_test_runs() {
    mkdir bin
    for tool in make sh getconf; do ln -s "$(command -v $tool)" bin; done
    for tool in cc notangle iconv; do echo 'exit 0' > bin/$tool && chmod +x bin/$tool; done
    complains 2 "^timeout is missing: run 'make setup test'" \
        env -i PATH="$PWD/bin" make -s -C "$PROJECT" test
}

. "$PROJECT/tests/testing.sh"
