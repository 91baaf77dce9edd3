# Print the second file with each \fact{name} filled in from the first, and without its \holds.

function unclosed(text) {
    return gsub(/\{/, "", text) - gsub(/\}/, "", text)
}

FNR == NR {
    pending = pending $0
    if (unclosed(pending) == 0) {
        for (count = split(pending, pieces, /\\newfact\{/); count > 1; count--) {
            # A piece is NAME}{VALUE}
            piece = pieces[count]
            name = substr(piece, 1, index(piece, "}") - 1)
            facts[name] = substr(piece, length(name) + 3, length(piece) - length(name) - 3)
        }
        pending = ""
    }
    next
}

{
    gsub(/\\holds\{[^}]*\}/, "")
    while (match($0, /\\fact\{[^}]*\}/)) {
        name = substr($0, RSTART + 6, RLENGTH - 7)
        $0 = substr($0, 1, RSTART - 1) facts[name] substr($0, RSTART + RLENGTH)
    }
    print
}
