# The first filter of every run of noweb. It drops what an editor may add to a source, the carriage returns and the
# byte-order mark. And it gives verbatim text its [[ and ]] back, which noweb has taken for quoted code.
{ sub(/\r$/, ""); sub(/^@text \357\273\277/, "@text ") }
/^@(begin|end) / { is_prose = $2 == "docs"; is_verbatim = 0 }
is_prose && /^@text / {
    if (/^@text [^%]*\\(begin|end)\{verbatim\}/)
        is_verbatim = !/\\end\{verbatim\}/
    line = line substr($0, 7)
}
/^@nl$/ { line = "" }
/^@quote$/ { is_literal = is_verbatim || is_in_verb(line) }
is_literal && /^@quote$/ { $0 = "@text [[" }
is_literal && /^@use / { $0 = "@text <<" substr($0, 6) ">>" }
is_literal && /^@endquote$/ { $0 = "@text ]]"; is_literal = 0 }
$0 != "@text " { print }

function is_in_verb(text, closed) {
    while (match(text, /\\verb[^a-zA-Z]/)) {
        closed = index(substr(text, RSTART + 6), substr(text, RSTART + 5, 1))
        if (!closed)
            return 1
        text = substr(text, RSTART + 6 + closed)
    }
}
