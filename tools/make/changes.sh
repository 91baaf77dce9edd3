#!/bin/sh
# Make sure that make sees what has changed since the last build. It goes by dates, so it would miss
# a source that came back with an old date, or that was saved while a build was running. We find the
# changed files by their checksums, and date back to 1970 all that is not older than the oldest.
# Usage: changes.sh BUILD
set -eu
build=$1
record=$build/checksums.list
checksums=$(sh tools/make/checksums.sh)
[ "$checksums" != "$(cat "$record" 2> /dev/null)" ] || exit 0

# shellcheck disable=SC3013 # every sh has -nt
if [ -f "$record" ]; then
    # The record's date becomes that of the oldest change. Some makes see only whole seconds, so
    # the latest that it may be is the start of this second.
    export TZ=UTC0
    touch -t "$(date +%Y%m%d%H%M.%S)" "$record"
    changed=$(printf '%s\n' "$checksums" | grep -v -x -F -f "$record" | cut -d ' ' -f 3-)
    printf '%s\n' "$changed" | while read -r file; do
        if [ -f "$file" ] && [ "$record" -nt "$file" ]; then
            touch -r "$file" "$record"
        fi
    done
    # A list or a file of facts is written only when its text changes, and so must keep its date.
    find "$build/" -type f ! -name '*.list' ! -name 'facts-*.*.tex' | while read -r file; do
        [ "$record" -nt "$file" ] || printf '%s\0' "$file"
    done | xargs -0 touch -c -t 197001010000 "$record"
fi
rm -f "$build/roots.mk"
printf '%s\n' "$checksums" > "$record.part"
mv "$record.part" "$record"
