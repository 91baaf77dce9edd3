# Print the .nw files that a master file sets, in the order in which it sets them.
function follow(path, line) {
    while ((getline line < path) > 0)
        if (sub(/^\\woven\{/, "", line) && sub(/\}.*/, ".nw", line)) {
            print line
            follow(line)
        }
}

BEGIN { follow(ARGV[1]) }
