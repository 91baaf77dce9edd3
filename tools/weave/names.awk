# Weaving, part 1 of 3: read noweb's pipeline and learn where every chunk and
# identifier is defined. Chunk names belong to their file, and so do types, constants
# and static functions, unless they are in a header.

BEGIN { ARGC = 1 } # noweave passes options that are meant for its own back end
{ item[++items] = $0 }
/^@file / { file = substr($0, 7) }
/^@passage / { volume = $4 }
/^@begin code / { in_code = 1; volume_of[++chunk] = volume; line = "" }
/^@end code / { in_code = 0 }

/^@defn / {
    name = file SUBSEP substr($0, 7)
    chunk_name[chunk] = name
    pieces[name] = pieces[name] " " chunk
}

in_code && /^@use / {
    note(users, file SUBSEP substr($0, 6), chunk)
    parent[file, substr($0, 6)] = name
    if (line != "")
        is_indented[file, substr($0, 6)] = 1
}
in_code && /^@text / { line = line substr($0, 7) }
in_code && /^@nl$/ { code_line[chunk, ++line_count[chunk]] = line; line = "" }

# A chunk that is used indented is inside a function, and defines only locals.
END {
    for (chunk = 1; chunk in chunk_name; chunk++) {
        split(chunk_name[chunk], part, SUBSEP)
        file = part[1]
        for (n = 1; n <= line_count[chunk] && !(chunk_name[chunk] in is_indented) && is_c(chunk_name[chunk]); n++)
            find_definitions(code_line[chunk, n])
    }
}

# Add a number to a list with spaces between, unless it is the last already.
function note(lists, key, number) {
    if (lists[key] !~ " " number "$")
        lists[key] = lists[key] " " number
}

# A chunk is taken for C unless the root that it goes into is named as something else.
function is_c(key) {
    return key in parent ? is_c(parent[key]) : key !~ /\.[A-Za-z0-9]+$|Makefile$/ || key ~ /\.[ch]$/
}

function is_here(number) {
    return volume_of[number] == ENVIRON["JOB"]
}

function first_of(list, numbers) {
    split(list, numbers, " ")
    return numbers[1]
}

function define(identifier, is_local, on_line) {
    if (!((file, identifier) in defined)) {
        defined[file, identifier] = chunk
        line_of[file, identifier] = (on_line ? on_line : n) - 2 # from 0, after the chunk's name
    }
    if (!is_local || is_in_header(chunk_name[chunk]))
        public[identifier] = file
}

function is_in_header(key, count, numbers, i) {
    count = split(users[key], numbers, " ")
    for (i = 1; i <= count; i++)
        if (is_in_header(chunk_name[numbers[i]]))
            return 1
    return key ~ /\.h$/
}

# The key under which an identifier, as seen from a file, is defined; or "".
function resolve(from, identifier) {
    if ((from, identifier) in defined)
        return from SUBSEP identifier
    return identifier in public ? public[identifier] SUBSEP identifier : ""
}

function last_word(text) {
    match(text, /[A-Za-z_][A-Za-z_0-9]*$/)
    return substr(text, RSTART)
}

# A definition shows in the layout: it begins at the margin. A function's heading waits for its opening brace.
function find_definitions(text, head, opens) {
    sub(/ *\/[*\/].*/, "", text)
    sub(/__attribute__\(\([a-z]*\)\) /, "", text)
    opens = sub(/\) *\{.*/, ")", text) || text == "{"
    head = text
    sub(/\{[^}]*\} /, "", head)
    sub(/( *[(=;]|\[).*/, "", head)
    if (text ~ /^(typedef )?enum .*\{/)
        in_enum = 1
    if (in_enum)
        find_constants(text)
    if (text ~ /^#define /) {
        split(text, word, /[ (]/)
        define(word[2], 1)
    } else if (text ~ /^typedef .*[;(]|^\} [A-Z]/) {
        sub(/^.*\} /, "", text)
        sub(/( __attribute__)?[(;].*/, "", text)
        define(last_word(text), 1)
    } else if (text ~ /^[A-Za-z][^(]* = / || text ~ /^static [^(]*;$|^\} [a-z_0-9]+(;|\[| =)/)
        define(last_word(head), text ~ /^(static|\})/)
    else if (text ~ /^[A-Za-z][^(]*[ *][A-Za-z_0-9]+\(/ && text !~ /;$| = /) {
        heading = last_word(head) == "main" ? "" : last_word(head)
        heading_is_static = text ~ /static/
        heading_line = n
    }
    if (opens && heading != "")
        define(heading, heading_is_static, heading_line)
    if (opens || text ~ /;$/)
        heading = ""
}

function find_constants(text) {
    if (sub(/\}.*/, "", text))
        in_enum = 0
    sub(/^.*\{/, "", text)
    gsub(/=[^,]*/, "", text)
    while (match(text, /[A-Z][A-Z_0-9]+/)) {
        define(substr(text, RSTART, RLENGTH), 1)
        text = substr(text, RSTART + RLENGTH)
    }
}
