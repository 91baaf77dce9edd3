# A notangle filter for C. It ends each line that has code of its own with a mark, \001 and the line's number, for
# line-directives.awk to take out. It also sets the pieces of a chunk a blank line apart, except within a macro.
/^@file / { line = 1 }
/^@defn / { chunk = $0; is_set_apart = chunk in last_line && last_line[chunk] !~ /\\[ \t]*$/ }
/^@end code/ { chunk = "" }
chunk != "" && /^@text / { text = text substr($0, 7) }
/^@(index )?nl$/ {
    if (text ~ /[^ \t]/)
        print "@text \001" line "\001"
    if (is_set_apart)
        print
    last_line[chunk] = text
    text = is_set_apart = ""
    line++
}
{ print }
