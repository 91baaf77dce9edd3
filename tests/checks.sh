# shellcheck shell=sh
# The checks for the shell's tests. None can pass on no output. These four run the command at the
# end of their line, and check its status and both of its streams:
#
#   prints STATUS TEXT COMMAND...        exactly these lines, in which \n is a line end
#   shows STATUS PATTERN COMMAND...      some line that matches the extended regular expression
#   complains STATUS PATTERN COMMAND...  nothing, but a match on standard error
#   stops TEXT PATTERN COMMAND...        these lines, and then status 3 with a complaint
#
# These two look again at the stream that was last searched:
#
#   and_then PATTERN                     a later line matches
#   but_never PATTERN                    no line matches

prints() {
    status=$1 text=$2 && shift 2 && ends_with "$status" "$@"
    output_is "$text"
    is_empty err
}
shows() {
    status=$1 pattern=$2 && shift 2 && ends_with "$status" "$@"
    search out "$pattern"
    is_empty err
}
complains() {
    status=$1 pattern=$2 && shift 2 && ends_with "$status" "$@"
    search err "$pattern"
    is_empty out
}
stops() {
    text=$1 pattern=$2 && shift 2 && ends_with 3 "$@"
    output_is "$text"
    search err "$pattern"
}

and_then() {
    read -r stream after < "$NOTES/searched"
    search "$stream" "$1" "$after"
}

but_never() {
    read -r stream after < "$NOTES/searched"
    found=0
    grep -a -q -E -e "$1" "$NOTES/$stream" || found=$?
    if [ $found != 1 ] || [ ! -s "$NOTES/$stream" ]; then fail "expected output without $1"; fi
}

# A check may be part of a pipeline, and so in a shell of its own. It keeps all it knows in files.
fail() {
    printf '%s: %s. It printed:\n' "$(cat "$NOTES/command")" "$1"
    cat "$NOTES/out" "$NOTES/err" | awk 'NR <= 40 { print "    " substr($0, 1, 200) }' | cat -v
    : > "$NOTES/failed"
}

ends_with() { # STATUS COMMAND...
    wanted=$1 ended=0 && shift
    printf '%s\n' "$*" > "$NOTES/command"
    "$@" > "$NOTES/out" 2> "$NOTES/err" || ended=$?
    [ "$ended" = "$wanted" ] || fail "status $ended, not $wanted"
}

is_empty() { [ ! -s "$NOTES/$1" ] || fail "std$1 is not empty"; }

output_is() {
    printf '%b\n' "$1" > "$NOTES/expected"
    cmp -s "$NOTES/expected" "$NOTES/out" || fail "expected $1"
}

search() { # out|err PATTERN [LINE-TO-BEGIN-AFTER]
    echo "$1 0" > "$NOTES/searched"
    grep -a -n -E -e "$2" "$NOTES/$1" > "$NOTES/matches" || :
    while IFS=: read -r line _; do
        [ "$line" -gt "${3:-0}" ] || continue
        echo "$1 $line" > "$NOTES/searched"
        return
    done < "$NOTES/matches"
    fail "no match for $2"
}

# These make inputs.
rows() { echo "$*" | tr ' ' '\n'; }
repeated() { printf "%0${2}d" 0 | tr 0 "$1"; }

# From here on the commands run in pretended time. It stands still unless a line of shell such as
# "$(passes 5)" moves it, by that many seconds. tests/testing-clock.nw explains.
pretend_time() { export PATH="$BUILT/pretending:$PATH" CLOCK_FILE="$NOTES/clock"; }
passes() { echo "printf %$1s >> '$CLOCK_FILE'"; }
