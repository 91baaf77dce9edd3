#!/bin/sh
# List the project's own files for a release archive: those that git tracks or, with no git, those of a
# kind that a project is made of. Anything else in these folders may be private.
set -- Makefile README.md .clang-format .clang-tidy .ci src tests doc tools
if git ls-files --error-unmatch Makefile >/dev/null 2>&1; then
    git -c core.quotePath=off ls-files -- "$@"
else
    find "$@" -type f 2>/dev/null |
        grep -E '^\.clang-|^\.ci/run$|(^|/)(Makefile|README\.md)$|^(tools|tests|doc/web)/.*\.(nw|tex|sty|sh|awk|mk|lua|js|ts|css|html)$'
fi
