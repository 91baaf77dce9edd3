#!/bin/sh
# Make sure that make sees what has changed since the last build. Make goes by dates, so it would
# miss a source that came back with an old date, or that was saved while a build was running. We
# find the changed sources by their checksums. Any product that is at least as new as the oldest of
# them might pass for up to date, so we date it back to 1970. roots.sh sees to a deleted source.
# Usage: changes.sh BUILD
set -eu
build=$1
record=$build/checksums.list
checksums=$(sh tools/make/checksums.sh)
[ "$checksums" != "$(cat "$record" 2> /dev/null)" ] || exit 0

# shellcheck disable=SC3013 # every sh has -nt
if [ -f "$record" ]; then
    # A shell can compare dates only on files, so we keep the date of the oldest change on the
    # record. Some makes see only whole seconds, so we begin from the start of this second.
    export TZ=UTC0
    touch -t "$(date +%Y%m%d%H%M.%S)" "$record"
    changed=$(printf '%s\n' "$checksums" | grep -v -x -F -f "$record" | cut -d ' ' -f 3-)
    printf '%s\n' "$changed" | while read -r file; do
        if [ -f "$file" ] && [ "$record" -nt "$file" ]; then
            touch -r "$file" "$record"
        fi
    done
    # A list or a file of facts must keep its date: whether it is stale is decided by its text or
    # its name, and what is made from it goes by that date.
    find "$build/" -type f ! -name '*.list' ! -name 'facts-*.*.tex' | while read -r file; do
        [ "$record" -nt "$file" ] || printf '%s\0' "$file"
    done | xargs -0 touch -c -t 197001010000 "$record"
fi
rm -f "$build/roots.mk"
printf '%s\n' "$checksums" > "$record.part"
mv "$record.part" "$record"
