# shellcheck shell=sh
# The harness for the shell's tests. A suite defines functions named test_*, and ends by reading
# this file. Each test runs under `set -e` in a scratch folder of its own, which holds the example
# inputs, with the commands on the path. tests/checks.sh has the checks.

. "$PROJECT/tests/checks.sh"

# A test's verdict is its exit status. None of these is 0, so a test cannot pass by leaving early.
PASSED=80 FAILED=81 SKIPPED=82 CHECKED_NOTHING=83 CUT_OFF=124

skip() { # REASON
    [ ! -f "$NOTES/failed" ] || exit $FAILED
    echo "SKIPPED $TEST: $1"
    exit $SKIPPED
}

if [ $# -gt 0 ]; then
    TEST=$1 BUILT=$PWD
    set -e
    cd "$NOTES/work"
    "$TEST"
    [ ! -f "$NOTES/failed" ] || exit $FAILED
    [ -f "$NOTES/command" ] || exit $CHECKED_NOTHING
    exit $PASSED
fi

failed() {
    echo "FAILED $test${1:+: $1}"
    failures=$((failures + 1))
}

# The time limit only ends a test that hangs. It is over a hundred times what any test needs.
run_test() {
    NOTES=$scratch/$tests
    mkdir "$NOTES" && cp -R examples "$NOTES/work" && chmod -R u+w "$NOTES" || exit
    NOTES=$NOTES timeout "${PATIENCE:=600}" sh "$0" "$test" < /dev/null
    case $? in
    "$PASSED") ;;
    "$SKIPPED") skips=$((skips + 1)) ;;
    "$FAILED") failed '' ;;
    "$CHECKED_NOTHING") failed 'it checked nothing' ;;
    "$CUT_OFF") failed "it was cut off after $PATIENCE s; PATIENCE=SECONDS allows longer" ;;
    *) failed "it stopped early, with status $?" ;;
    esac
}

scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
tests=0 failures=0 skips=0

# However a test is laid out, its name is a word of the file. The shell knows which words are
# functions.
tr -c 'A-Za-z0-9_' '\n' < "$0" | awk '/^test_/ && !seen[$0]++' > "$scratch/names"
while read -r test; do
    is_late=$(sed '1,/^\. .*\/testing\.sh/d' "$0" | grep -c -w "$test")
    [ "$(command -v "$test")" = "$test" ] || [ "$is_late" != 0 ] || continue
    tests=$((tests + 1))
    if [ "$is_late" != 0 ]; then
        failed 'it stands after the line that reads testing.sh'
    elif [ "$(grep -c "^[[:space:]]*${test}[[:space:]]*(" "$0")" -gt 1 ]; then
        failed 'it is defined twice'
    else
        run_test
    fi
done < "$scratch/names"
echo "<testsuite tests=\"$tests\" failures=\"$failures\" skipped=\"$skips\"/>" > "$CMOCKA_XML_FILE"
[ $failures = 0 ]
