# Sum gcov's listings by .nw file. A line counts as covered if any object ran
# it. The lines that none ran are listed in the file named by `missed`.
# A line of a listing is RUNS:LINE:TEXT, where RUNS is - if there is no code, and # or = for 0.
BEGIN { FS = ":" }
$3 == "Source" && $2 + 0 == 0 { file = $4; next }
file ~ /\.nw$/ && $1 ~ /[0-9#=]/ && $2 + 0 > 0 { runs[file ":" ($2 + 0)] += $1 }

function report(name, ran, lines) {
    return sprintf("%-34s%5d of%5d%7.1f%%", name, ran, lines, 100 * ran / lines)
}

END {
    by_line = "sort -t: -k1,1 -k2n > " missed
    printf "" | by_line
    for (place in runs) {
        split(place, part)
        lines[part[1]]++
        all_lines++
        if (runs[place]) {
            ran[part[1]]++
            all_ran++
        } else {
            print place | by_line
        }
    }
    for (file in lines)
        print report(file, ran[file], lines[file]) | "sort"
    close("sort")
    print report("all", all_ran, all_lines)
    print "The lines not run are listed in " missed "."
}
