# A filter for noweave: put the sources into the reader's order.
#
# A line \passage{PART} cuts NAME.nw into the passages NAME and NAME.PART. A volume's frame,
# doc/book/VOLUME.tex, sets a passage with \woven{PASSAGE}, and so may another passage. We keep the
# whole pipeline, and then follow the frames of the VOLUMES. Each passage is printed after a line
# "@passage PASSAGE FIRST-LINE VOLUME". If two volumes ask for a passage, only the first gets it.
#
# If ALONE is set, JOB.nw is being set by itself. Another file's chapters are then reduced to
# "@chapter LABEL", so that the numbers stay right. A passage with an \answer is left out of JOB:
# it is printed last, as part of the first volume, and so can still be linked to.

BEGIN {
    job = ENVIRON["JOB"]
    is_alone = ENVIRON["ALONE"] != ""
}

function begin_passage(suffix) {
    name = file
    sub(/\.nw$/, "", name)
    name = name suffix
    names[++passages] = name
    file_of[name] = file
    first_line[name] = line
}

function refuse(why) {
    print why | "cat >&2"
    print "@fatal passages"
}

# Item 0 is there only if make_chapter has added it.
function print_passage(passage, volume,    i) {
    print "@file " file_of[passage]
    print "@passage", passage, first_line[passage], volume
    for (i = 0; i <= size[passage]; i++)
        if ((passage, i) in item)
            print item[passage, i]
}

function print_chapters(passage,    i, text) {
    for (i = 0; i <= size[passage]; i++) {
        text = (passage, i) in item ? item[passage, i] : ""
        if (text ~ /^@text \\chapter\{/)
            print "@chapter " (match(text, /\\label\{.*\}/) ? substr(text, RSTART) : "")
    }
}

function follow_passage(passage, volume,    i) {
    for (i = 1; i <= size[passage]; i++)
        follow(substr(item[passage, i], length("@text ") + 1), volume)
}

function set(passage, volume) {
    if (passage in set_in && set_in[passage] != volume)
        return
    set_in[passage] = volume
    if (!is_alone) {
        print_passage(passage, volume)
    } else if (file_of[passage] != job ".nw") {
        print_chapters(passage)
    } else if (passage in has_answer) {
        put_off[passage] = 1
        return
    } else {
        print_passage(passage, job)
    }
    follow_passage(passage, volume)
}

# A file that has no \chapter is taken for a paper written to stand alone. Its \title or its name
# becomes a chapter's, and its macros are kept to itself.
function make_chapter(passage,    i, titled, title) {
    for (i = 1; i <= size[passage]; i++)
        if (item[passage, i] ~ /^@text.*\\(chapter|addchap)/)
            return
    for (i = 1; i <= size[passage]; i++)
        titled += sub(/^@text \\title\{/, "@text \\chapter{", item[passage, i])
    title = toupper(substr(passage, 1, 1)) substr(passage, 2)
    gsub(/[-_]/, " ", title)
    item[passage, 0] = "@text " (titled ? "" : "\\chapter{" title "}") "\\begingroup{}"
    item[passage, ++size[passage]] = "@text \\endgroup"
}

function set_files_at_top(volume,    i) {
    for (i = 1; i <= passages; i++) {
        if (index(names[i], "/"))
            continue
        if (!index(names[i], "."))
            make_chapter(names[i])
        set(names[i], volume)
    }
}

# Set whatever this line of LaTeX asks for. list_files has put a \woven after \end{files} for each
# file of the list.
function follow(text, volume,    count, wanted, i) {
    if (text ~ /^\\wovenfiles/)
        set_files_at_top(volume)
    else if (text ~ /^\\(woven|end)\{/)
        count = split(text, wanted, /\\woven\{/)
    for (i = 2; i <= count; i++) {
        sub(/\}.*/, "", wanted[i])
        if (wanted[i] in file_of)
            set(wanted[i], volume)
        else if (!is_alone)
            refuse("There is no file or passage for \\woven{" wanted[i] "}.")
    }
}

# The argument of the macro that begins this line.
function argument(    part) {
    split($0, part, /[{}]/)
    return part[2]
}

# A list of files ends by setting them. They stand in the same folder as the list.
function list_files(files,    folder) {
    folder = file
    sub(/[^\/]*$/, "", folder)
    gsub(/, */, "}\\woven{" folder, files)
    listed = listed "\\woven{" folder files "}"
}

/^@file / {
    file = substr($0, 7)
    line = 1
    begin_passage("")
    next
}
/^@text \\passage\{/ { begin_passage("." argument()) }
/^@text \\answer\{/ && index(name, ".") { has_answer[name] = 1 }
/^@text \\file\{/ { list_files(argument()) }
/^@text \\end\{files\}/ { $0 = $0 listed; listed = "" }
/^@(index )?nl$/ { line++ }
{ item[name, ++size[name]] = $0 }

END {
    volumes = split(ENVIRON["VOLUMES"], volume_names, " ")
    for (v = 1; v <= volumes; v++) {
        frame = "doc/book/" volume_names[v] ".tex"
        while ((getline text < frame) > 0)
            follow(text, volume_names[v])
    }
    for (p = 1; p <= passages; p++) {
        name = names[p]
        if (name in set_in)
            continue
        if (is_alone)
            set(name, "")
        else
            refuse(file_of[name] ":" first_line[name] ": no volume has \\woven{" name "}")
    }
    for (p = 1; p <= passages; p++)
        if (names[p] in put_off)
            print_passage(names[p], volume_names[1])
}
