# Turn the marks of mark-lines.awk into #line directives that name the file `source`. A directive stands only where it
# can change nothing: between whole lines, and not within a comment or the brackets of what may be a macro's call.

# Follow a line's comments and brackets. What a directive opens, it need not close.
function scan(text, is_directive, token) {
    while (in_comment ? match(text, /\*\//) : match(text, /\/\*|\/\/.*|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'|[()]/)) {
        token = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        in_comment = token == "/*"
        depth += is_directive ? 0 : (token == "(") - (token == ")")
    }
}

{
    line = 0
    while (match($0, /\001[0-9]+\001/)) {
        line = substr($0, RSTART + 1, RLENGTH - 2) + 0
        $0 = substr($0, 1, RSTART - 1) substr($0, RSTART + RLENGTH)
    }
    if (line && line != counted && !is_continued && !in_comment && depth <= 0)
        print "#line " (counted = line) " \"" source "\""
    print
    counted += counted > 0
    whole = whole $0
    if ((is_continued = sub(/(\\|\?\?\/)[ \t]*$/, "", whole)))
        next
    # The compiler may have skipped the directives of a branch. And each branch may have opened the same bracket.
    if (whole ~ /^[ \t]*#[ \t]*(el|endif)/)
        counted = 0
    scan(whole, whole ~ /^[ \t]*#/)
    if (whole ~ /^[{}][ \t]*$/)
        depth = 0
    whole = ""
}
