# The first filter of every run of noweb. It drops what an editor may add to a source: the carriage
# returns and the byte-order mark. It gives verbatim text its tab stops back, and its [[ and ]],
# which noweb has taken for quoted code.

# Does the text end inside a \verb, whose delimiter is the sign that follows its name?
function is_in_verb(text,    delimiter, closed) {
    while (match(text, /\\verb\*?[^a-zA-Z*]/)) {
        delimiter = substr(text, RSTART + RLENGTH - 1, 1)
        text = substr(text, RSTART + RLENGTH)
        closed = index(text, delimiter)
        if (!closed)
            return 1
        text = substr(text, closed + 1)
    }
    return 0
}

# LaTeX sets a tab as eight spaces, so each is followed by a backspace for every column since the
# last tab stop.
function with_backspaces(text,    count, fields, i, result, columns) {
    count = split(text, fields, "\t")
    for (i = 1; i < count; i++) {
        columns = line result fields[i]
        sub(/.*\t/, "", columns)
        gsub(/[\b\200-\277]/, "", columns) # backspaces, and the later bytes of a UTF-8 character
        result = result fields[i] "\t" substr("\b\b\b\b\b\b\b", 1, length(columns) % 8)
    }
    return result fields[count]
}

{
    sub(/\r$/, "")
    sub(/^@text \357\273\277/, "@text ")
}
/^@(begin|end) / {
    is_prose = $2 == "docs"
    is_verbatim = 0
}
is_prose && /^@text [^%]*\\(begin|end)\{verbatim\*?\}/ { is_verbatim = !/\\end\{verbatim\*?\}/ }
/^@nl$/ { line = "" }
/^@quote$/ { is_literal = is_verbatim || is_in_verb(line) }
is_literal && /^@quote$/ { $0 = "@text [[" }
is_literal && /^@use / { $0 = "@text <<" substr($0, 6) ">>" }
is_literal && /^@endquote$/ { $0 = "@text ]]"; is_literal = 0 }
is_verbatim && /^@text / { $0 = "@text " with_backspaces(substr($0, 7)) }
is_prose && /^@text / { line = line substr($0, 7) }
$0 != "@text " { print }
