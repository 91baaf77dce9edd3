# Check who uses whom, from what `nm -A -P -g` says of the object files.
# `homes` lists OBJECT=FILE.nw. A file's layer is its folder, or it is a chapter; a main-*.c is a
# command wherever it is.

BEGIN {
    count = split(homes, pairs, " ")
    for (i = 1; i <= count; i++) {
        split(pairs[i], pair, "=")
        home[pair[1]] = pair[2]
    }
    # What each layer may use, besides itself. A name with .o is one object.
    may_use["commands"] = "core check"
    may_use["web"] = "core check duel valley day22 day24"
    may_use["measure"] = may_use["web"] " book"
    may_use["book"] = "core duel valley day22 day24"
    may_use["duel"] = "core check day22"
    may_use["valley"] = "core check day24 memo.o"
    may_use["check"] = "core"
    may_use["day24"] = "memo.o"
    front_ends = "commands web measure"
    for_solvers = "allocate release count_work"
    for_front_ends = "stdin stdout stderr printf vprintf puts putchar perror fopen " \
        "open read write isatty getenv getopt_long signal exit _exit setjmp _setjmp longjmp"
}

function has(list, word) {
    return index(" " list " ", " " word " ") > 0
}

function layer_of(object,    steps, count) {
    if (object ~ /^main-/)
        return "commands"
    count = split(home[object], steps, "[/.]")
    return count > 2 ? steps[count - 2] : steps[1]
}

# A command's main may use any puzzle.
function is_allowed(user, owner,    from, to) {
    from = layer_of(user)
    to = layer_of(owner)
    if (from == to || (user ~ /^main-/ && !has(front_ends, to)))
        return 1
    return has(may_use[from], to) || has(may_use[from], owner ".o")
}

function refuse(user, symbol, why) {
    print home[user] ": " user ".c uses " symbol ", " why
    failed = 1
}

function check(user, symbol,    owner, from, to) {
    from = layer_of(user)
    if (!(symbol in owners)) {
        gsub(/^__|_chk$|64$/, "", symbol) # what the C library adds to a function's name
        if (has(for_front_ends, symbol) && !has(front_ends, from))
            refuse(user, symbol, "which is for front ends")
        return
    }
    owner = owners[symbol]
    to = layer_of(owner)
    if (user ~ /-rules$/)
        refuse(user, symbol, "but rules use nothing")
    else if (!is_allowed(user, owner) && !has(for_solvers, symbol))
        refuse(user, symbol, "but " from " may not use " to)
    if (home[user] != home[owner])
        uses[home[user] " " home[owner]] = 1
}

{
    object = $1
    gsub(/^.*\/|\.o:$/, "", object)
    if ($3 == "U")
        wanted[object, $2] = 1
    else
        owners[$2] = object
}

END {
    for (key in wanted) {
        split(key, part, SUBSEP)
        check(part[1], part[2])
    }
    # tsort names the files of any circle, and fails.
    circles = "tsort > /dev/null"
    for (use in uses) {
        print use | circles
        seen++
    }
    if (!seen)
        print "No file uses any other, so nm's output was not understood."
    exit close(circles) != 0 || failed || !seen
}
