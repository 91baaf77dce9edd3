#!/bin/sh
# Make sure that make sees what has changed since the last build. It goes by dates, and would miss a source
# that came back with an old one. Some makes see only whole seconds, and would also miss a source that was
# saved in the second of a build. So all that was built in or after the second of a change is dated long ago.
# Usage: changes.sh BUILD
set -eu
build=$1
record=$build/checksums.list
checksums=$(sh tools/make/checksums.sh)
[ "$checksums" != "$(cat "$record" 2>/dev/null)" ] || exit 0

export TZ=UTC0
stamp=+%Y%m%d%H%M.%S
if [ -f "$record" ]; then
    touch -t "$(printf '%s\n' "$checksums" | grep -v -x -F -f "$record" |
        { date $stamp && while read -r _ _ file; do date -r "$file" $stamp; done; } | sort | sed q)" "$record"
    # A list or a file of facts is written only when its text changes, and so must keep its date.
    # shellcheck disable=SC3013 # every sh has -nt
    find "$build/" -type f ! -name '*.list' ! -name 'facts-*.*.tex' | while read -r file; do
        [ "$record" -nt "$file" ] || printf '%s\0' "$file"
    done | xargs -0 touch -c -t 197001010000 "$record"
fi
rm -f "$build/roots.mk"
printf '%s\n' "$checksums" > "$record.part"
mv "$record.part" "$record"
