# A notangle filter: begin each chunk with a comment that leads back to the book. The variable
# `chapters` has the numbers of the file's first passages, with colons between. Any later passage is
# taken to be in the appendix.
BEGIN {
    split(chapters, chapter, ":")
    passage = 1
}
/^@text \\section\{/ && passage in chapter {
    section++
    place = "Section " chapter[passage] "." section
}
/^@text \\passage\{/ {
    passage++
    section = 0
    place = "Appendix"
}
/^@defn / {
    name = substr($0, 7)
    gsub(/\[\[|\]\]/, "", name)
}
{ print }
/^@nl$/ && name != "" {
    if (name in last_place)
        print "@nl"
    if (name ~ / / && last_place[name] != place)
        print "@text /* " place ": " name ". */\n@nl"
    last_place[name] = place
    name = ""
}
