# A back end for noweave: check the chunks of every file, and print the make
# rules for the roots. A root must be named for a file; any other is a slip.

BEGIN {
    ARGC = 1 # noweave passes options that are meant for its own back end
    FILE_NAME = "^[^ ]+\\.[a-z]+$"
    # A command would be built under the name of one of the build's folders.
    FOLDER_MAIN = "^main-(c|obj|plain|examples|tex|web|wasm|stage)\\.c$"
    OWN_FILE = "^roots\\.mk$|\\.(list|pdf|synctex|part|marked)$"
    # All the code is piped to this command, which prints one more rule.
    checksum = "cksum | sed 's/ .*//; s/^/CODE := /'"
}

function refuse(where, why) {
    print file ":" where ": " why | "cat >&2"
    failed = 1
    return 1
}

function least(a, b) {
    return a < b ? a : b
}

# The fewest letters to add, drop or change.
function distance(a, b,    i, j, row, corner, changed) {
    for (j = 0; j <= length(b); j++)
        row[j] = j
    for (i = 1; i <= length(a); i++) {
        corner = row[0]++
        for (j = 1; j <= length(b); j++) {
            changed = corner + (substr(a, i, 1) != substr(b, j, 1))
            corner = row[j]
            row[j] = least(changed, 1 + least(row[j], row[j - 1]))
        }
    }
    return row[length(b)]
}

function nearest(name,    best, other, apart, found) {
    best = 2 + length(name) / 3
    for (other in defined_at) {
        apart = distance(name, other)
        if (apart < best) {
            best = apart
            found = other
        }
    }
    return found
}

function check_use(name, where, may_be_shift,    meant) {
    if (name in defined_at)
        return
    if (may_be_shift || name ~ /^ | $/)
        return refuse(where, "<<" name ">> is read as a chunk's name; write a shift as @<<")
    meant = nearest(name)
    if (meant == "")
        return refuse(where, "<<" name ">> is never defined")
    refuse(where, "<<" name ">> is never defined; do you mean <<" meant ">>, on line " \
                  defined_at[meant] "?")
    used[meant] = 1
}

# Search depth first. A chunk is open while we are among the chunks that it uses.
function check_circles(name,    i) {
    state[name] = "open"
    for (i = 1; i <= uses; i++) {
        if (user[i] != name)
            continue
        if (state[use[i]] == "open")
            refuse(use_at[i], "<<" use[i] ">> would contain itself; " \
                              "if it begins a chunk here, only = may follow it")
        else if (!state[use[i]])
            check_circles(use[i])
    }
    state[name] = "done"
}

# The root is the name of the file that the chunk becomes.
function check_root(name, root,    where, has_extension) {
    where = defined_at[name]
    has_extension = name ~ /\.[A-Za-z0-9]+$/ && name !~ / /
    if (!has_extension && name != "*" && name != "Makefile")
        return refuse(where, "nothing uses the chunk <<" name ">>; " \
                             "a root is named for a file, such as <<plot.py>>")
    if (root !~ /^[A-Za-z0-9_][A-Za-z0-9_.-]*$/)
        return refuse(where, "<<" name ">> cannot be a root: " \
                             "name a file of letters, digits, _ and -, with no folder")
    if (root ~ FOLDER_MAIN || root ~ OWN_FILE)
        return refuse(where, "the build needs the name <<" name ">> for a file of its own; " \
                             "choose another")
    if (root in home)
        return refuse(where, "<<" name ">> is also a root at " home[root])
    home[root] = file ":" where
}

function print_root(name,    root) {
    root = name == "*" ? "small-" substr(file, 1, length(file) - 3) ".c" : name
    check_root(name, root)
    print "ROOTS += " root
    print "$(BUILD)/c/" root ": " file
    if (root ~ /\.c$/)
        print "HOMES += " substr(root, 1, length(root) - 2) "=" file
}

# A chunk's name that lacks its = makes noweb take one kind of text for the other, and all that it
# says then is beside the point. So we look for that slip in the file itself, and for an @ that
# noweb would swallow.
function has_slip(    text, number, name, is_code, is_verbatim, is_unknown, seen) {
    while ((getline text < file) > 0) {
        number++
        sub(/[ \t\r]*$/, "", text)
        if (!is_code && text ~ /^[^%]*\\(begin|end)\{verbatim/)
            is_verbatim = text !~ /\\end\{verbatim/
        if (is_verbatim && text ~ /^@([ \t]|$)/)
            return refuse(number, "noweb drops an @ at the start of a line; write one more")
        # In code, a name alone on its line is a use, unless no such chunk is defined and the name
        # is a file's or has been met before.
        name = substr(text, 3, index(text, ">>") - 3)
        is_unknown = !is_unread && !(name in defined_at) && (name ~ FILE_NAME || name in seen)
        if (text ~ /^<<.*>>=$/ || text ~ /^@([ \t]|$)/) # a chunk begins or ends
            is_code = text ~ /^<</
        else if (text ~ /^<<.*>>$/ && (!is_code || is_unknown))
            return refuse(number, "a chunk's name needs an = after it: " text "=")
        if (match(text, /<<.*>>/))
            seen[substr(text, RSTART + 2, RLENGTH - 4)] = 1
    }
}

function finish_file(    i) {
    if ((file != "" && has_slip()) || is_unread)
        uses = names = 0 # what noweb has told us cannot be trusted
    for (i = 1; i <= uses; i++)
        check_use(use[i], use_at[i], amid_code[i])
    for (i = 1; i <= names; i++) {
        if (!state[name_of[i]])
            check_circles(name_of[i])
        if (!(name_of[i] in used))
            print_root(name_of[i])
    }
    uses = names = 0
    split("", defined_at)
    split("", used)
    split("", state)
}

/^@file / {
    finish_file()
    file = substr($0, 7)
    line = 1
    if (file !~ /^[A-Za-z0-9_\/-]+\.nw$/)
        refuse(1, "name a source with letters, digits, _ and - alone")
}

/^@(index )?nl$/ { line++; after_code = 0 }
chunk != "" && /^@text .*[^ \t]/ { after_code = 1 }
/^@fatal / { failed = is_unread = 1 } # noweb has said why, and where
/^@end code / { chunk = "" }

/^@defn / {
    chunk = substr($0, 7)
    if (!(chunk in defined_at)) {
        name_of[++names] = chunk
        defined_at[chunk] = line
    }
}

chunk != "" { print | checksum }

/^@use / {
    use[++uses] = substr($0, 6)
    if (chunk != "") # in prose, a name is only mentioned
        used[use[uses]] = chunk
    user[uses] = chunk
    use_at[uses] = line
    amid_code[uses] = after_code && use[uses] !~ /^[A-Z][a-z]* / # unless it begins like a sentence
}

END {
    finish_file()
    fflush()
    close(checksum)
    exit failed
}
