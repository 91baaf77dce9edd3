#!/bin/sh
# Build, install, run and uninstall a release archive, in a folder with a space
# in its name and with nothing on the path but a compiler and a few basic tools.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/tools" "$scratch/a folder"
for tool in make cc as ld ar sh basename cat chmod cksum date dirname find grep install ls mkdir \
    mv rm rmdir sed sort touch xargs; do
    ln -s "$(command -v $tool)" "$scratch/tools"
done
tar -xzf "$1" -C "$scratch/a folder"
source="$scratch/a folder/$(basename "$1" .tar.gz)"
root="$scratch/a root"

bare_make() {
    env -i PATH="$scratch/tools" make -s -C "$source" DESTDIR="$root" PREFIX=/opt "$@"
}

bare_make
bare_make install
mv "$source" "$scratch/away"
cd /
[ "$("$root/opt/bin/day22" --part 1 --boss-hp 58 --boss-damage 9)" = 1269 ]
[ "$("$root/opt/bin/day24" --part 2 "$scratch/away/build/examples/valley.txt")" = 54 ]
[ -s "$root/opt/share/man/man1/day24.1" ]
[ -s "$root/opt/share/doc/wizards-and-blizzards/book.pdf" ]
[ -s "$root/opt/share/doc/wizards-and-blizzards/web/index.html" ]
[ -s "$root/opt/share/doc/wizards-and-blizzards/web/web-input.js" ]
mv "$scratch/away" "$source"
bare_make uninstall
[ -z "$(find "$root" -type f)" ]
echo >> "$source/day22.nw"
bare_make 2>&1 | grep -q '^noweb is missing'
echo "$1 builds, installs and uninstalls."
