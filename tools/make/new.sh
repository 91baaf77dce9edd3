#!/bin/sh
# Start a literate C project: the starter, and a copy of these tools.
# Usage: new.sh FOLDER
set -eu
if [ -z "$1" ] || ! mkdir -p -- "$1" || [ -n "$(ls -A -- "$1" || echo unreadable)" ]; then
    echo "Name a folder that is new or empty: make new DIR=PATH" >&2
    exit 1
fi
mkdir -p -- "$1/build"
cp -R -- tools/starter/. "$1"
cp -R -- tools .clang-format .clang-tidy "$1"
printf '*\n!.gitignore\n' > "$1/build/.gitignore"
printf 'The project is in %s. Go there, and run: make setup demo\n' "$1"
