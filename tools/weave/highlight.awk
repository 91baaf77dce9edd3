# Weaving, part 2 of 3: turn C into TeX. Keywords, comments and strings are marked, and each
# identifier that the document defines becomes a link. The same line is gathered in `record` for
# the web edition, as its own text with each marked part between \001KIND\002 and \003.

BEGIN {
    split("break case const continue default do else enum extern for if inline " \
          "return sizeof static struct switch typedef union void volatile while " \
          "bool char double float goto int long short signed unsigned", words, " ")
    for (i in words)
        keyword[words[i]] = 1
    # Each sign that TeX would obey, and its code.
    split("\\ 92 { 123 } 125 $ 36 & 38 # 35 ^ 94 _ 95 % 37 ~ 126", words, " ")
    for (i = 1; i in words; i += 2)
        special[words[i]] = sprintf("{\\char%03d}", words[i + 1])
    special[" "] = special["\t"] = "\\0"
    special["'"] = "\\textquotesingle{}"
    special["`"] = "\\textasciigrave{}"
}

# A tab reaches to the next multiple of eight columns.
function literal(text,    i, c, tex) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        do {
            tex = tex (c in special ? special[c] : c)
            column++
        } while (c == "\t" && column % 8 != 0)
    }
    return tex
}

# A kind is keyword, comment, string, defined, a chunk's number for a link, or nothing.
function part_of_line(kind, text) {
    record = record (kind == "" ? text : "\001" kind "\002" text "\003")
    if (kind == "" || kind == "defined")
        return literal(text)
    if (kind ~ /^[0-9]/)
        return "\\nwlink{" kind "}{" literal(text) "}"
    return "\\nw" kind "{" literal(text) "}"
}

# `before` is the token before the word, and `after` is the rest of the line.
function identifier(word, before, after,    is_member, key) {
    if (word in keyword)
        return part_of_line("keyword", word)
    is_member = before ~ /(\.|->)$/
    key = is_member ? "" : resolve(file, word)
    if (in_code && key in line_of && defined[key] == chunk && line_of[key] == lines_in_chunk) {
        delete line_of[key]
        return part_of_line("defined", word)
    }
    # A short lower-case name may be some local variable's as well.
    if (key == "" || (word ~ /^[a-z]+$/ && after !~ /^[(\[]/ && in_code))
        return part_of_line("", word)
    if (in_code && defined[key] == chunk)
        return part_of_line("", word)
    if (in_code)
        note(uses, key, chunk)
    return part_of_line(defined[key], word)
}

# A comment may go on from one line to the next: in_comment says so.
function highlight(text,    tex, token, done, size) {
    while (text != "") {
        if (in_comment || text ~ /^\/\*/) {
            size = index(text, "*/")
            in_comment = !size
            token = substr(text, 1, size ? size + 1 : length(text))
            tex = tex part_of_line("comment", token)
        } else if (text ~ /^\/\//) {
            token = text
            tex = tex part_of_line("comment", token)
        } else if (match(text, /^"([^"\\]|\\.)*"|^'([^'\\]|\\.)*'/)) { # "a string" or 'c'
            token = substr(text, 1, RLENGTH)
            tex = tex part_of_line("string", token)
        } else if (match(text, /^[A-Za-z_0-9]+/)) {
            token = substr(text, 1, RLENGTH)
            tex = tex identifier(token, done, substr(text, length(token) + 1))
        } else {
            token = substr(text, 1, 1)
            tex = tex part_of_line("", token)
        }
        done = token == ">" ? done token : token # so that -> is one token
        text = substr(text, length(token) + 1)
    }
    return tex
}
