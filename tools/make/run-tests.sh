#!/bin/sh
# Run suites in a build folder, side by side, and add up their results. A suite is a cmocka
# program there, or a shell script of the project's. It passes if it ends with status 0 and has
# left a count of its tests, in cmocka's XML. What a suite prints is shown, and never judged.
# Usage: run-tests.sh FOLDER SUITE...
set -u
PROJECT=$PWD
cd "$1" || exit
shift
PATH=$PWD:$PATH
export PROJECT PATH CMOCKA_MESSAGE_OUTPUT=xml LC_ALL=C

for suite; do
    rm -f "${suite##*/}.xml" "${suite##*/}.status" "${suite##*/}.unfinished"
done

# Some suites mostly wait, so we run more than there are processors.
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "$@" | xargs -n 1 -P "$(($(getconf _NPROCESSORS_ONLN) + 2))" sh -c '
    suite=$0
    name=${suite##*/}
    export CMOCKA_XML_FILE="$PWD/$name.xml" UNFINISHED="$PWD/$name.unfinished"
    case $suite in
    *.sh) sh "$PROJECT/$suite" ;;
    *) "./$suite" ;;
    esac < /dev/null > "$name.log" 2>&1
    echo $? > "$name.status"'

exec awk -f "$PROJECT/tools/make/test-results.awk" "$@"
