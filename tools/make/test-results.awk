# Report on the suites named as arguments, from the files that run-tests.sh has left for each:
# NAME.log, NAME.xml, NAME.status and perhaps NAME.unfinished.
# Fail unless some test passed and nothing went wrong.

# The VALUE of name="VALUE" in an element of XML.
function attribute(element, name) {
    if (!sub(".* " name "=\"", "", element))
        return ""
    sub(/".*/, "", element)
    return element
}

# Print each failure, whose message may go on for several lines, and count the tests.
function read_counts(file,    line, test, in_failure) {
    has_counts = tests = bad = skipped = 0
    while ((getline line < file) > 0) {
        if (in_failure || sub(/^ *<failure><!\[CDATA\[/, "FAILED " test ": ", line)) {
            in_failure = !sub(/\]\]><\/failure>$/, "", line)
            print line
        } else if (line ~ /^ *<testcase /) {
            test = attribute(line, "name")
        } else if (line ~ /^ *<failure /) {
            print "FAILED " test
        } else if (line ~ /^ *<testsuite /) {
            has_counts = 1
            tests += attribute(line, "tests")
            bad += attribute(line, "failures") + attribute(line, "errors")
            skipped += attribute(line, "skipped")
        }
    }
}

function exists(file,    line) {
    return (getline line < file) >= 0
}

function unless_zero(count, word) {
    return count ? ", " count " " word : ""
}

function report(suite,    line, status, ok, trouble) {
    while ((getline line < (suite ".log")) > 0)
        print line
    read_counts(suite ".xml")
    status = "unknown"
    getline status < (suite ".status")
    ok = tests - bad - skipped
    if (!has_counts || exists(suite ".unfinished"))
        trouble = "stopped early, with status " status
    else if (!tests)
        trouble = "holds no test"
    else if (!bad && status != "0")
        trouble = "ended with status " status
    if (trouble) {
        print "FAILED " suite ": it " trouble
        bad++
    }
    printf "%-24s%3d ok%s%s\n", suite, ok, unless_zero(bad, "not"), unless_zero(skipped, "skipped")
    all_ok += ok
    all_bad += bad
    all_skipped += skipped
}

BEGIN {
    for (i = 1; i < ARGC; i++) {
        sub(/.*\//, "", ARGV[i])
        report(ARGV[i])
    }
    printf "%d passed, %d failed%s\n", all_ok, all_bad, unless_zero(all_skipped, "skipped")
    exit all_bad || !all_ok
}
