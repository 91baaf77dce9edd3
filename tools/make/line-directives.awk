# Turn the marks of mark-lines.awk into #line directives that name the file `source`. A directive
# stands only where it can change nothing: between whole lines, not within a comment or the
# brackets of what may be a macro's call, and not between a "fall through" comment and its case.

BEGIN {
    STRING = "\"([^\"\\\\]|\\\\.)*\""
    CHARACTER = "'([^'\\\\]|\\\\.)*'"
    TOKEN = "/[*]|//.*|" STRING "|" CHARACTER "|[()]"
}

# Follow a line's comments and brackets. What a directive opens, it need not close.
function scan(text, is_directive,    token) {
    while (match(text, in_comment ? "[*]/" : TOKEN)) {
        token = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        in_comment = token == "/*"
        if (!is_directive)
            depth += (token == "(") - (token == ")")
    }
}

# Take the marks out of the line, and return the number in the last.
function unmark(    number) {
    while (match($0, /\001[0-9]+\001/)) {
        number = substr($0, RSTART + 1, RLENGTH - 2)
        $0 = substr($0, 1, RSTART - 1) substr($0, RSTART + RLENGTH)
    }
    return number + 0
}

{
    line = unmark()
    may_stand = !is_continued && !in_comment && depth <= 0 && !awaits_case
    if (line && line != counted && may_stand) {
        print "#line " line " \"" source "\" /* tangled */"
        counted = line
    }
    print
    if (counted)
        counted++

    # A backslash, or its trigraph, joins the next line to this one.
    whole = whole $0
    is_continued = sub(/(\\|\?\?\/)[ \t]*$/, "", whole)
    if (is_continued)
        next

    if (tolower(whole) ~ /fall.*thr/)
        awaits_case = 1
    else if (!in_comment && whole !~ /^[ \t]*(\/[*\/]|$)/) # neither a comment nor blank
        awaits_case = 0
    # The compiler may have skipped the directives of a branch.
    if (whole ~ /^[ \t]*#[ \t]*(el|endif)/)
        counted = 0
    scan(whole, whole ~ /^[ \t]*#/)
    # Each branch may have opened the same bracket, so a brace at the margin closes them all.
    if (whole ~ /^[{}][ \t]*$/)
        depth = 0
    whole = ""
}
