# A notangle filter: begin each chunk with a comment that leads back to the book. The variable `chapter` is the
# number of the file's first passage. Any later passage that is used is taken to be in the appendix.
/^@text \\section\{/ && place != "Appendix" { place = "Section " chapter "." ++section }
/^@text \\passage\{/ { place = "Appendix" }
/^@defn / { name = substr($0, 7); gsub(/\[\[|\]\]/, "", name) }
{ print }
/^@nl$/ && name != "" {
    if (name in last_place)
        print "@nl"
    if (name ~ / / && last_place[name] != place)
        print "@text /* " place ": " name ". */\n@nl"
    last_place[name] = place
    name = ""
}
