# Weaving, part 1 of 3: read noweb's pipeline and learn where every chunk and
# identifier is defined. Chunk names belong to their file, and so do types, constants
# and static functions, unless they are in a header.
#
# The pipeline has one item to a line: "@file NAME", "@begin code N", "@defn NAME", "@use NAME",
# "@text WORDS", "@nl" and so on. A chunk's key is its file, SUBSEP and its name; so is an
# identifier's. These tables are left for the other two parts:
#   item[N]              the whole pipeline
#   chunk_name[CHUNK]    the key of the chunk with that number
#   pieces[KEY]          the numbers of the chunks of that name
#   users[KEY]           the numbers of the chunks that use it
#   defined[KEY]         the number of the chunk that defines an identifier
#   line_of[KEY]         on which of that chunk's lines, from 0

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
        if (chunk_name[chunk] in is_indented || !is_c(chunk_name[chunk]))
            continue
        for (n = 1; n <= line_count[chunk]; n++)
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
    if (key in parent)
        return is_c(parent[key])
    return key ~ /\.[ch]$/ || key !~ /\.[A-Za-z0-9]+$|Makefile$/
}

function is_here(number) {
    return volume_of[number] == ENVIRON["JOB"]
}

function first_of(list,    numbers) {
    split(list, numbers, " ")
    return numbers[1]
}

function define(identifier, is_local, on_line) {
    if (!((file, identifier) in defined)) {
        defined[file, identifier] = chunk
        line_of[file, identifier] = on_line - 2 # the chunk's name is its line 1
    }
    if (!is_local || is_in_header(chunk_name[chunk]))
        public[identifier] = file
}

function is_in_header(key,    count, numbers, i) {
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

# "typedef int Count;", or the "} Point;" that ends a longer one.
function is_type(text) {
    return text ~ /^typedef .*[;(]/ || text ~ /^\} [A-Z]/
}

# "int count = 0;", "static int count;", or the "} table[] =" that ends a struct.
function is_variable(text) {
    return text ~ /^[A-Za-z][^(]* = / || text ~ /^static [^(]*;$/ ||
           text ~ /^\} [a-z_0-9]+(;|\[| =)/
}

# "int twice(int n)", with no semicolon.
function is_heading(text) {
    return text ~ /^[A-Za-z][^(]*[ *][A-Za-z_0-9]+\(/ && text !~ /;$| = /
}

# A definition shows in the layout: it begins at the margin. A function's heading is kept until an
# opening brace shows that it is no prototype. The text is line n of the chunk.
function find_definitions(text,    opens, head, word) {
    sub(/ *\/[*\/].*/, "", text) # a comment
    sub(/__attribute__\(\([a-z]*\)\) /, "", text)
    opens = text == "{" || text ~ /\) *\{/
    sub(/\) *\{.*/, ")", text) # a body on the heading's line

    # The head ends with the name that is declared.
    head = text
    sub(/\{[^}]*\} /, "", head)     # a struct's members
    sub(/( *[(=;]|\[).*/, "", head) # parameters, a value or a size

    if (text ~ /^(typedef )?enum .*\{/)
        in_enum = 1
    if (in_enum)
        find_constants(text)
    if (text ~ /^#define /) {
        split(text, word, /[ (]/)
        define(word[2], 1, n)
    } else if (is_type(text)) {
        sub(/^.*\} /, "", text)
        sub(/( __attribute__)?[(;].*/, "", text)
        define(last_word(text), 1, n)
    } else if (is_variable(text)) {
        define(last_word(head), text ~ /^(static|\})/, n)
    } else if (is_heading(text)) {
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
    gsub(/=[^,]*/, "", text) # the values
    while (match(text, /[A-Z][A-Z_0-9]+/)) {
        define(substr(text, RSTART, RLENGTH), 1, n)
        text = substr(text, RSTART + RLENGTH)
    }
}
