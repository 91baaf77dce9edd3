# Report what went wrong from the logs of LaTeX and BibTeX, and copy the reports to the file
# `warned`. Fail if any is fatal; a warning is fatal if `strict` is set. `finished` says that LaTeX
# ran to the end. If it did not, its warnings are only echoes of its error, and are passed over.

BEGIN {
    FATAL = 1
    WARNING = strict != ""
}

# A woven file has the same line numbers as its .nw file, so we name that instead.
function report(text, is_fatal) {
    if (sub(/^[^ ]*woven\/[^\/]*\//, "", text))
        sub(/(\.[a-z-]+)?\.tex:/, ".nw:", text)
    if (++reports <= 20)
        print text
    print text > warned
    failed += is_fatal
}

FILENAME ~ /blg$/ {
    if (/^I couldn.t|---(line|while) |^ : / && !/no .citation/)
        report($0, FATAL)
    next
}

# LaTeX writes "(FILE" when it opens one.
match($0, /\([^ ()]*woven\/[^ ()]*/) { last_opened = substr($0, RSTART + 1, RLENGTH - 1) }

# After "Runaway argument?" come the words that follow the open brace.
/^Runaway / { getline runaway }

/File ended while scanning use of .newfact/ {
    report("A fact has an open brace, or a % where LaTeX needs \\%: " runaway, FATAL)
    next
}

/File ended while scanning/ && last_opened {
    sub(/^[^ ]*/, last_opened ":")
    report($0 " A brace is left open at: " runaway, FATAL)
    next
}

# These rules reword a line, for those after them to report.

# "... Warning: Reference `NAME' ... undefined at FILE:LINE."
finished && /Warning: (Reference|Citation) .* undefined at / {
    place = substr($NF, 1, length($NF) - 1)
    match($0, /(Reference|Citation) [^ ]*/)
    $0 = place ": warning: " substr($0, RSTART, RLENGTH) " is not defined"
}

# "Overfull \hbox ... at lines 12--15"
finished && /^Overfull .hbox/ && last_opened && match($0, / at lines? /) {
    line = int(substr($0, RSTART + RLENGTH))
    $0 = last_opened ":" line ": warning: " $0
}

# "PLACE: LaTeX Error: \begin{A} on input line FILE:LINE ended by \end{B}."
match($0, /woven\/[^ ]* ended by/) {
    place = substr($0, RSTART, RLENGTH - length(" ended by"))
    $0 = place ": " $4 " is ended by " $NF
}

/Unicode character/ {
    $0 = $0 ": the fonts lack it. In doc/book/about.tex, load a package for its script, " \
         "or use \\DeclareUnicodeCharacter"
}

/^! .*File .*sty. not found/ {
    $0 = $0 " Install it, or take its \\usepackage out of doc/book/about.tex."
}

/^[^ ]*:[0-9]+: warning: / {
    report($0, WARNING)
    next
}

# An error begins with "FILE:LINE: " or "!", and "l.LINE " shows the words at which it happened.
!finished && /^[^ ]*:[0-9]+: |^!|^l\.[0-9]+ / && !/Emergency stop|Fatal error/ { report($0, FATAL) }
finished && /Warning.*(Chunk .* undefined|Label .* multiply)/ { report($0, FATAL) }
finished && /^Missing character/ { report($0, FATAL) }
finished && /^(Overfull|Underfull \\vbox)|Float too large/ { report($0, WARNING) }

END { exit failed > 0 }
