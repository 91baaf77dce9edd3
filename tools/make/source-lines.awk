# Copy a linter's complaints, and put the .nw file and line in place of each place in BUILD/plain/.
# The same file in the folder `tangled` has the #line directives that tell us.
BEGIN { FS = ":" }

function source_of(name, wanted,    file, text, word, source, line, count) {
    file = tangled "/" name
    while (count < wanted && (getline text < file) > 0) {
        if (text ~ /^#line .* \/\* tangled \*\/$/) {
            split(text, word, /[ "]+/)
            source = word[3]
            line = word[2] - 1
        } else {
            line++
            count++
        }
    }
    close(file)
    return source == "" ? file ":" wanted : source ":" line
}

$1 ~ /\/plain\/[^\/]+$/ && $2 ~ /^[0-9]+$/ {
    name = $1
    sub(/.*\//, "", name)
    $0 = source_of(name, $2) substr($0, length($1 ":" $2) + 1)
}
{ print }
