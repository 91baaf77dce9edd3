#!/bin/sh
# Remove what was built from roots and .nw files that no longer exist, so that
# nothing can go on using it. BUILD/sources.list changes only when they do.
# Usage: prune.sh BUILD RULES
set -eu
build=$1

sed -n 's/^ROOTS += //p; s/^ROOTED := //p' "$2" > "$build/sources.new"
if cmp -s "$build/sources.new" "$build/sources.list"; then
    exec rm "$build/sources.new"
fi
for file in "$build"/c/*; do
    name=${file##*/}
    if [ ! -f "$file" ] || grep -q -x -F "$name" "$build/sources.new"; then continue; fi
    case $name in *.c) rm -f "$build/obj/${name%.c}".[od] "$build/$(basename "${name#main-}" .c)" ;; esac
    rm -f "$build/$name" "$build/examples/$name" "$build/plain/$name" "$file"
done
mv "$build/sources.new" "$build/sources.list"
