# Weaving, part 3 of 3: write FOLDER/NAME.tex for each passage, line for line, so that LaTeX's line
# numbers are the source's; then print the indexes. The macros are those of chunks.sty. For the web
# edition, FOLDER/code.txt gets each line of code, after its chunk's number and whether it is
# shaded. Another volume's passages are read only so that they can be linked to.
#
# Within a line of code or a [[quote]], `pending` is the text that has been read and not yet
# highlighted, and `code` is the TeX so far.

function put(tex) {
    printf "%s", tex > output
}

function fault(message) {
    print file ":" line_number ": " message | "cat >&2"
    failed = 1
}

# Code within prose has ordinary spaces.
function quoted(tex) {
    gsub(/\\0/, "\\ ", tex)
    return "\\nwquote{" tex "}"
}

# The words of a chunk's name may have macros, and mathematics between dollars. Any other sign
# stands for itself.
function escaped(text,    i, c, tex, in_math) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        if (c == "\\")
            c = c substr(text, ++i, 1)
        else if (c == "$" && (in_math || index(substr(text, i + 1), "$")))
            in_math = !in_math
        else if (c ~ /[#%]/ || !in_math && c ~ /[_&$^]/)
            c = "\\" c (c == "^" ? "{}" : "")
        tex = tex c
    }
    return tex
}

function name_in(key) {
    return substr(key, index(key, SUBSEP) + 1)
}

# A chunk's name, with any [[code]] in it quoted.
function title(key,    text, tex, opening) {
    text = name_in(key)
    if (text ~ /^[A-Za-z0-9_.-]+\.[A-Za-z0-9]+$|^(\*|Makefile)$/) # a root
        return quoted(literal(text))
    while ((opening = index(text, "[[")) > 0) {
        tex = tex escaped(substr(text, 1, opening - 1))
        text = substr(text, opening + 2)
        match(text, /\]\]+/) # the last two close the quote
        tex = tex quoted(literal(substr(text, 1, RSTART + RLENGTH - 3)))
        text = substr(text, RSTART + RLENGTH)
    }
    return tex escaped(text)
}

# Only this volume's chunks have labels here.
function references(list,    count, numbers, i, tex) {
    count = split(list, numbers, " ")
    for (i = 1; i <= count; i++)
        if (is_here(numbers[i]))
            tex = tex (tex == "" ? "" : ", ") "\\nwref{" numbers[i] "}"
    return tex
}

function next_piece(key,    count, numbers, i) {
    count = split(pieces[key], numbers, " ")
    for (i = 1; i < count; i++)
        if (numbers[i] == chunk)
            return numbers[i + 1]
    return ""
}

function heading_of(key,    first, notes, style) {
    first = first_of(pieces[key])
    if (first == chunk && references(users[key]) != "")
        notes = "used in " references(users[key])
    if (is_here(next_piece(key)))
        notes = notes (notes == "" ? "" : "; ") "more in " references(next_piece(key))
    if (name_in(key) ~ /^Tests of /)
        style = "\\nwtest"
    return style "\\nwbegin{" chunk "}{" title(key) "}{" first "}{" notes "}"
}

# TeX's penalty for breaking a page at this blank line, where 10000 forbids it. A page may break
# between two definitions, but not within one, nor in an outline, nor just after a chunk has begun,
# nor anywhere in a short chunk.
function penalty() {
    return in_braces || in_outline || lines_in_chunk < 4 || line_count[chunk] < 18 ? 10000 : 400
}

function end_code_line(    is_shaded) {
    is_shaded = pending ~ /\/\* (new|changed) \*\/$/
    if (pending ~ /^\{|^[a-z].*\{$/) # a definition's body begins
        in_braces = 1
    if (pending ~ /^\}/)
        in_braces = 0
    flush_code()
    if (code == "") {
        put("\\nwblank{" penalty() "}\n")
    } else {
        in_outline = code ~ /^\\nwuse|include/
        put((is_shaded ? "\\nwmarked{" : "\\nwline{") code "}\n")
    }
    if (is_here(chunk))
        print chunk, is_shaded, record > (ENVIRON["FOLDER"] "/code.txt")
    lines_in_chunk++
    code = record = ""
    column = 0
}

function flush_code() {
    code = code (is_c(chunk_name[chunk]) ? highlight(pending) : part_of_line("", pending))
    pending = ""
}

function use_of(key) {
    if (!(key in pieces))
        return fault("the chunk <<" name_in(key) ">> is never defined")
    record = record "\001use\002" first_of(pieces[key]) "\003"
    return "\\nwuse{" title(key) "}{" first_of(pieces[key]) "}"
}

function begin_passage(name, first_line, volume) {
    close(output)
    output = volume == ENVIRON["JOB"] ? ENVIRON["FOLDER"] "/" name ".tex" : "/dev/null"
    for (line_number = 1; line_number < first_line; line_number++)
        put("%\n")
    if (volume != ENVIRON["JOB"])
        elsewhere = volume
    else if (name !~ /\//)
        woven = woven "\\woven{" name "}"
}

function note_terms(text,    term) {
    while (output != "/dev/null" && match(text, /\\term\{[^}]*/)) {
        term = substr(text, RSTART + 6, RLENGTH - 6)
        text = substr(text, RSTART + RLENGTH)
        if (text == "" || term ~ /#[0-9]/)
            fault("write a \\term out on one line, and not in a macro")
        term_entries[term] = tolower(term) "\t\\nwterm{" term "}"
    }
}

function begin_chunk() {
    chunk++
    in_code = 1
    lines_in_chunk = -1 # the line with the chunk's name is not counted
    in_braces = in_comment = 0
    record = ""
    put(heading_of(chunk_name[chunk]))
    column = 0
    if (is_here(chunk))
        last_here = chunk
    if (!first_here)
        first_here = last_here
}

function add_text(text) {
    if (in_code || in_quote) {
        pending = pending text
    } else {
        last_prose = text
        put(text)
        note_terms(text)
    }
}

function end_quote(    is_name) {
    if (pending ~ /#[1-9]/ && last_prose ~ /\\(def|(re)?newcommand)[^a-z]/)
        fault("quoted code cannot take a macro's argument; use \\texttt")
    is_name = pending ~ /^[A-Za-z_0-9]+$/ && !(pending in keyword)
    code = code (is_name ? identifier(pending) : literal(pending))
    put(quoted(code owed_lines))
    code = pending = owed_lines = ""
    in_quote = 0
}

# A quote is written on one line. The line ends within it are owed until it closes.
function end_line() {
    line_number++
    if (in_quote) {
        pending = pending " "
        owed_lines = owed_lines "%\n"
    } else if (in_code && lines_in_chunk >= 0) {
        end_code_line()
    } else {
        lines_in_chunk = 0
        put("\n")
    }
}

# Weave one item of the pipeline. Where sub succeeds, it has taken the item's keyword off.
function weave(text,    word) {
    if (sub(/^@file /, "", text)) {
        file = text
    } else if (sub(/^@passage /, "", text)) {
        split(text, word, " ")
        begin_passage(word[1], word[2], word[3])
    } else if (sub(/^@chapter /, "", text)) {
        woven = woven "\\otherchapter{" text "}"
    } else if (text ~ /^@fatal /) {
        failed = 1 # noweb has said why, and where
    } else if (sub(/^@text /, "", text)) {
        add_text(text)
    } else if (sub(/^@use /, "", text)) {
        flush_code()
        code = code use_of(file SUBSEP text)
    } else if (text ~ /^@defn /) {
        begin_chunk()
    } else if (text ~ /^@end code/) {
        in_code = 0
        put("\\nwend{}")
    } else if (text == "@quote") {
        in_quote = 1
    } else if (text == "@endquote") {
        end_quote()
    } else if (text == "@index nl") {
        line_number++
        put("%\n")
    } else if (text == "@nl") {
        end_line()
    }
}

# An entry is the text to sort by, a tab, and its TeX.
function print_index(name, entries,    key, sorted) {
    sorted = "sort | cut -f 2"
    print "\\def\\" name "{%"
    fflush()
    for (key in entries)
        print entries[key] | sorted
    close(sorted)
    print "}"
}

END {
    chunk = in_code = 0
    for (n = 1; n <= items; n++)
        weave(item[n])
    for (key in pieces) {
        split(key, part, SUBSEP)
        if (references(pieces[key]) == "")
            continue
        order = tolower(part[2])
        gsub(/\[|\]/, "", order)
        chunk_entries[key] = order " " part[1] "\t\\nwentry{\\nwname{" title(key) "}}{" \
            references(pieces[key]) "}{" references(users[key]) "}"
    }
    for (key in defined) {
        split(key, part, SUBSEP)
        if (!is_here(defined[key]))
            continue
        identifier_entries[key] = tolower(part[2]) " " part[1] part[2] \
            "\t\\nwentry{\\nwquote{" literal(part[2]) "}}{" references(defined[key]) \
            "}{" references(uses[key]) "}"
    }
    printf "\\def\\nwfirst{%d}\\def\\nwlast{%d}", first_here, last_here
    print "\\def\\nwelsewhere{" elsewhere "}"
    print "\\def\\wovenfiles{" woven "}"
    print_index("termentries", term_entries)
    print_index("chunkentries", chunk_entries)
    print_index("identifierentries", identifier_entries)
    exit failed
}
