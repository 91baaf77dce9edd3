# Print the second file, a short program, as the first file, an answer from the book, says to change
# it. Each \change{function}{old}{new} is made once, and the answer's code goes above the first such
# function.

FNR == NR {
    if ($0 == "@" || /^<<.*>>=$/)
        in_code = $0 != "@"
    else if (in_code)
        code = code $0 "\n"
    else
        prose = prose $0
    next
}

FNR == 1 {
    changes = split(prose, pieces, /\\change\{\[\[/) - 1
    for (i = 1; i <= changes; i++) {
        split(pieces[i + 1], parts, /\]\]\} *(\{\[\[)?/)
        place[i] = parts[1]
        old[i] = parts[2]
        new[i] = parts[3]
    }
}

# A function's heading.
/^[a-z].*\(/ {
    current = $0
    sub(/\(.*/, "", current)
    sub(/.*[ *]/, "", current)
    if (current == place[1])
        print code
}

{
    for (i = 1; i <= changes; i++) {
        at = index($0, old[i])
        if (at && current == place[i] && !made[i]) {
            $0 = substr($0, 1, at - 1) new[i] substr($0, at + length(old[i]))
            made[i] = 1
            all_made++
        }
    }
    print
}

END { exit changes < 1 || all_made != changes }
