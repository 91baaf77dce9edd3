#!/bin/sh
# Whenever a source is saved, renamed or deleted, remake its PDF and run its tests. A chapter has a
# PDF of its own, and may have a suite; any other change gets the book and every test.
# Usage: watch.sh BUILD
set -u
build=$1
export MAKEFLAGS=-k
now=$(sh tools/make/checksums.sh)
echo "Watching for a source to be saved. Ctrl-C stops."

while sleep 0.3; do
    before=$now
    now=$(sh tools/make/checksums.sh)
    [ "$now" != "$before" ] || continue
    changed=$(printf '%s\n' "$before" "$now" | sort | uniq -u | cut -d ' ' -f 3- | sort -u)
    name=${changed#./}
    name=${name%.nw}
    pdf=book tests=test suites='every suite'
    if [ "${name##*/}" = "$name" ] && [ -f "$name.nw" ]; then
        pdf=$build/$name.pdf
        if grep -q "^<<test-$name\.c>>=" "$name.nw"; then
            tests=run-test-$name suites="the suite test-$name alone"
        fi
    fi
    outcome="All is well with $pdf and $suites"
    for goal in "$pdf" "$tests"; do
        make BUILD="$build" "$goal" || outcome="Something failed"
    done
    echo "$outcome, at $(date +%T). Watching."
done
