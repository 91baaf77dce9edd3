# Fail if any line has more than 100 characters. We run in the C locale, and so first drop the later
# bytes of each UTF-8 character.
{ gsub(/[\200-\277]/, "") }

length($0) > 100 {
    print FILENAME ":" FNR ": the line has more than 100 columns"
    failed = 1
}

END { exit failed }
