#!/bin/sh
# List the project's own files for a release archive: all that git tracks or, with no git, those of
# a kind that a project is made of. Anything else may be private.
if git ls-files --error-unmatch Makefile > /dev/null 2>&1; then
    git ls-files -z --recurse-submodules | tr '\000' '\n' | grep -v '^prebuilt/'
else
    printf '%s\n' Makefile README.md LICENSE* COPYING* .ci/run
    printf '%s\n' .clang-format .clang-tidy .editorconfig .prettierrc
    find tools tests doc/web -type f 2> /dev/null |
        grep -E '/(Makefile|README\.md)$|\.(nw|tex|sty|sh|awk|mk|lua|js|ts|css|html)$'
fi
