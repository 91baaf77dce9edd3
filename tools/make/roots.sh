#!/bin/sh
# Write BUILD/roots.mk, unless it is there. It lists the ROOTS, makes each depend on its .nw file,
# and has the checksum of the CODE. Then remove what was built from roots that no longer exist, so
# that nothing can go on using it. BUILD/sources.list changes only when the roots or sources do.
# Usage: roots.sh BUILD SOURCE...
set -eu
export LC_ALL=C
build=$1
shift
rules=$build/roots.mk
[ ! -f "$rules" ] || exit 0

mkdir -p "$build/c" "$build/plain"
noweave -t -filter 'awk -f tools/make/saved.awk' -backend 'awk -f tools/make/roots.awk --' \
    "$@" tools/make/groups.nw < /dev/null > "$rules.part"
{
    echo "$@"
    sed -n 's/^ROOTS += //p' "$rules.part"
} > "$build/sources.new"

# A root may be named like one of the build's folders, which must stay.
remove() {
    for product; do
        [ ! -f "$build/$product" ] || rm -f "$build/$product"
    done
}

if cmp -s "$build/sources.new" "$build/sources.list"; then
    rm "$build/sources.new"
else
    for file in "$build"/c/*; do
        root=${file##*/}
        ! grep -q -x -F "$root" "$build/sources.new" || continue
        name=${root%.c}
        [ "$name" = "$root" ] || remove "obj/$name.o" "obj/$name.d" "${name#main-}"
        remove "$root" "examples/$root" "plain/$root" "c/$root"
    done
    mv "$build/sources.new" "$build/sources.list"
fi
mv "$rules.part" "$rules"
