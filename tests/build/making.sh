# shellcheck shell=sh
# For the tests that run make on a project in a scratch folder. They stop at the first failure.
set -eu
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS STRICT
log=$scratch/log
checks=0

fail() {
    cat "$log"
    echo "$0: $*"
    exit 1
}

makes() {
    make V=1 "$@" > "$log" 2>&1 || fail "make $* failed"
}

refuses() {
    ! make V=1 "$@" > "$log" 2>&1 || fail "make $* succeeded"
}

says() {
    grep -q -E -e "$1" "${2:-$log}" || fail "no match for $1"
    checks=$((checks + 1))
}

never_says() {
    ! grep -q -E -e "$1" "$log" || fail "a match for $1"
}

# edit FILE SCRIPT applies sed, and undo puts the file back.
edit() {
    edited=$1
    cp "$1" "$scratch/before"
    sed "$2" "$scratch/before" > "$1"
    ! cmp -s "$1" "$scratch/before" || fail "$2 changed nothing"
}

undo() {
    cp "$scratch/before" "$edited"
}

line_of() {
    grep -n -F -e "$1" "$edited" | sed 's/:.*//; q'
}

editions_agree() {
    BUILD=build pandoc --lua-filter "$project/tests/build/editions.lua" --from markdown \
        < /dev/null > "$log" 2>&1 || fail "the editions differ"
    says 'chapters compared'
}

in_a_new_project() { # FOLDER
    makes -C "$project" new DIR="$scratch/$1"
    cd "$scratch/$1"
}
