#!/bin/sh
# Succeed if the build may fill and empty FOLDER: if it is build or inside it, has been taken
# before, or holds nothing yet. With `take`, also make the folder and mark it as taken.
# Usage: own-folder.sh FOLDER [take]
set -eu
folder=$1
mark=$folder/.build-folder

is_in_build() {
    real_path=$(CDPATH='' cd -P "$folder" && pwd -P)
    case $real_path/ in
    "$(pwd -P)"/build/*) true ;;
    *) false ;;
    esac
}

# Once it is made, absent/../notes is not a new folder.
missing=$folder
while [ ! -e "$missing" ]; do
    [ "$(basename "$missing")" != .. ] || exit 1
    missing=$(dirname "$missing")
done
if [ -e "$folder" ]; then
    [ -d "$folder" ] || exit 1
    [ -f "$mark" ] || is_in_build || [ -z "$(ls -A "$folder" || echo unreadable)" ] || exit 1
fi
if [ $# -gt 1 ] && [ ! -f "$mark" ]; then
    mkdir -p "$folder"
    echo 'The build has taken this folder, and "make clean" empties it.' > "$mark"
fi
