# shellcheck shell=sh
# The harness for tests/commands/. A suite defines functions named test_*, and ends by reading this file. Each test
# runs in a scratch folder of its own, which holds boss.txt and valley.txt, with the commands on the path.
# A check runs the command at the end of its line. None can pass on no output.

rows() { echo "$*" | tr ' ' '\n'; }
repeated() { printf "%0${2}d" 0 | tr 0 "$1"; }
skip() { touch "$NOTES/skipped" && exit; }

# A check may be part of a pipeline, so it leaves its verdict in a file.
fail() {
    echo "$(cat "$NOTES/command"): $*. It printed:"
    cat "$NOTES/out" "$NOTES/err" | head -c 2000
    touch "$NOTES/failed"
}

ends_with() { # STATUS COMMAND...
    wanted=$1 && shift
    echo "$*" > "$NOTES/command"
    "$@" > "$NOTES/out" 2> "$NOTES/err"
    ended=$?
    [ "$ended" = "$wanted" ] || fail "status $ended, not $wanted"
}

is_empty() { [ ! -s "$NOTES/$1" ] || fail "std$1 is not empty"; }
output_is() { printf '%b\n' "$1" | cmp -s - "$NOTES/out" || fail "expected $1"; }

# and_then PATTERN: a later line matches, in the stream that was last searched.
and_then() {
    found=$(grep -a -n -E -e "$1" "$NOTES/rest" | sed 's/:.*//; q')
    [ -n "$found" ] || fail "no match for $1"
    sed "1,${found:-1}d" "$NOTES/rest" > "$NOTES/next" && mv "$NOTES/next" "$NOTES/rest"
}
search() { cp "$NOTES/$1" "$NOTES/rest" && and_then "$2"; }

# prints STATUS TEXT COMMAND...        exactly these lines, in which \n is a line end
# shows STATUS PATTERN COMMAND...      some line that matches the extended regular expression
# complains STATUS PATTERN COMMAND...  nothing, but a match on standard error
# stops TEXT PATTERN COMMAND...        these lines, and then status 3 with a complaint
prints() { status=$1 text=$2 && shift 2 && ends_with "$status" "$@"; output_is "$text"; is_empty err; }
shows() { status=$1 pattern=$2 && shift 2 && ends_with "$status" "$@"; search out "$pattern"; is_empty err; }
complains() { status=$1 pattern=$2 && shift 2 && ends_with "$status" "$@"; search err "$pattern"; is_empty out; }
stops() { text=$1 pattern=$2 && shift 2 && ends_with 3 "$@"; output_is "$text"; search err "$pattern"; }

if [ $# -gt 0 ]; then
    cd "$NOTES/work" && "$1"
    touch "$NOTES/finished"
    exit
fi

# The time limit measures no speed: it only ends a test that hangs.
sed -n 's/^\(test_[a-z0-9_]*\)() {$/\1/p' "$0" | while read -r name; do
    echo "[ RUN      ] $name"
    NOTES=$(mktemp -d) && mkdir "$NOTES/work" && cp examples/* "$NOTES/work" || exit
    NOTES=$NOTES timeout "${PATIENCE:-60}" sh "$0" "$name" </dev/null
    if [ -f "$NOTES/skipped" ]; then
        echo "[  SKIPPED ] $name"
    elif [ -f "$NOTES/command" ] && [ -f "$NOTES/finished" ] && [ ! -f "$NOTES/failed" ]; then
        echo "[       OK ] $name"
    else
        echo "[  FAILED  ] $name"
    fi
    rm -rf "$NOTES"
done
