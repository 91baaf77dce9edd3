# A notangle filter. It ends each line that has code of its own with a mark, for
# line-directives.awk to take out. A mark is the line's number between two \001.
/^@file / { line = 1 }
/^@(begin|end) / { in_chunk = /^@begin code/ }
in_chunk && /^@text .*[^ \t]/ { has_code = 1 }
/^@(index )?nl$/ {
    if (has_code)
        print "@text \001" line "\001"
    has_code = 0
    line++
}
{ print }
