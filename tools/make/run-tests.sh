#!/bin/sh
# Run suites in a build folder, side by side, and add up their results. A suite is
# a cmocka program there, or a shell script of the project's that reports as cmocka does.
# Usage: run-tests.sh FOLDER SUITE...
set -u
PROJECT=$PWD
cd "$1" || exit
shift
PATH=$PWD:$PATH
export PROJECT PATH CMOCKA_MESSAGE_OUTPUT=stdout

# Some suites mostly wait, so we run more than there are processors.
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "$@" | xargs -n 1 -P "$(($(getconf _NPROCESSORS_ONLN) + 2))" sh -c \
    '{ case $0 in *.sh) sh "$PROJECT/$0" ;; *) "./$0" ;; esac </dev/null
       echo "[ EXIT ] ${0##*/} $?"; } > "${0##*/}.log" 2>&1'

for suite; do
    cat "${suite##*/}.log"
done | awk -v suites=$# '
    /^\[ RUN      \]/ { running = $NF; next }
    /^\[       OK \]/ { running = ""; ok++; next }
    /^\[  SKIPPED \]/ { if (running) print; running = ""; next }
    /^\[  FAILED  \]/ { if (running) { print; bad++ } running = ""; next }
    /^\[(==========|  PASSED  )\]|(FAILED|SKIPPED) TEST|^$/ { next }
    /^\[ EXIT \]/ {
        if (running || (!bad && ($NF != 0 || !ok))) {
            print $4 " ended with status " $NF " " running
            bad++
        }
        printf "%-24s%3d ok%s\n", $4, ok, bad ? ", " bad " not" : ""
        passed += ok; failed += bad; ok = bad = 0; running = ""; suites--
        next
    }
    { print }
    END {
        printf "%d passed, %d failed\n", passed, failed + suites
        exit failed || suites || !passed
    }'
