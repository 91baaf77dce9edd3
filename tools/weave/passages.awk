# A filter for noweave: put the sources into the reader's order. A line \passage{PART} cuts NAME.nw into the
# passages NAME and NAME.PART. A frame, doc/book/VOLUME.tex, sets one with \woven{PASSAGE}, and so may a passage.
# Each is announced by "@passage PASSAGE FIRST-LINE VOLUME". If ALONE is set, only the passages of JOB.nw are
# kept, and another file's chapters are reduced to "@chapter LABEL". A passage with an \answer is then left to its volume.

function begin_passage(new) {
    name = names[++passages] = new
    file_of[name] = file
    first_line[name] = line
}

function refuse(why) {
    print why | "cat >&2"
    print "@fatal passages"
}

function set(passage, volume, is_kept, i, text) {
    if (passage in is_set && !at_end && volume != is_set[passage])
        return
    is_set[passage] = volume
    is_kept = !ENVIRON["ALONE"] || file_of[passage] == ENVIRON["JOB"] ".nw"
    if (ENVIRON["ALONE"] && is_kept && passage in has_answer && !at_end) {
        put_off[passage] = 1
        return
    }
    if (is_kept)
        print "@file " file_of[passage] "\n@passage", passage, first_line[passage], ENVIRON["ALONE"] && !at_end ? ENVIRON["JOB"] : volume
    for (i = !((passage, 0) in item); i <= size[passage]; i++) {
        text = item[passage, i]
        if (is_kept)
            print text
        else if (sub(/^@text \\chapter\{/, "", text))
            print "@chapter " (match(text, /\\label\{.*\}/) ? substr(text, RSTART) : "")
    }
    for (i = 1; i <= size[passage]; i++)
        follow(substr(item[passage, i], 7), volume)
}

# A file that has no \chapter is taken for a paper written to stand alone. Its \title or its name becomes
# a chapter's, and its macros are kept to itself.
function make_chapter(passage, i, titled, title) {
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

function follow(text, volume, i, count, wanted) {
    if (text ~ /^\\wovenfiles/) {
        for (i = 1; i <= passages; i++)
            if (names[i] !~ /\//) {
                if (names[i] !~ /[.]/)
                    make_chapter(names[i])
                set(names[i], volume)
            }
        return
    }
    count = text ~ /^\\(woven|end)\{/ ? split(text, wanted, /\\woven\{/) : 0
    for (i = 2; i <= count; i++)
        if (sub(/\}.*/, "", wanted[i]) && wanted[i] in file_of)
            set(wanted[i], volume)
        else if (!ENVIRON["ALONE"])
            refuse("There is no file or passage for \\woven{" wanted[i] "}.")
}

# A list of files ends by setting them. They stand in the same folder as the list.
function list_files(files, folder) {
    sub(/[^\/]*$/, "", folder)
    gsub(/, */, "}\\woven{" folder, files)
    listed = listed "\\woven{" folder files "}"
}

/^@file / { file = substr($0, 7); line = 1; begin_passage(substr(file, 1, length(file) - 3)); next }
/^@text \\passage\{/ { split($0, part, /[{}]/); begin_passage(substr(file, 1, length(file) - 3) "." part[2]) }
/^@text \\answer\{/ && name ~ /[.]/ { has_answer[name] = 1 }
/^@text \\file\{/ { split($0, part, /[{}]/); list_files(part[2], file) }
/^@text \\end\{files\}/ { $0 = $0 listed; listed = "" }
/^@(index )?nl$/ { line++ }
{ item[name, ++size[name]] = $0 }

END {
    volumes = split(ENVIRON["VOLUMES"], volume_names, " ")
    for (v = 1; v <= volumes; v++)
        while ((getline text < ("doc/book/" volume_names[v] ".tex")) > 0)
            follow(text, volume_names[v])
    for (p = 1; p <= passages; p++)
        if (!(names[p] in is_set) && ENVIRON["ALONE"])
            set(names[p])
        else if (!(names[p] in is_set))
            refuse(file_of[names[p]] ":" first_line[names[p]] ": no volume has \\woven{" names[p] "}")
    at_end = 1
    for (p = 1; p <= passages; p++)
        if (names[p] in put_off)
            set(names[p], volume_names[1])
}
