# A notangle filter: put a blank line before each continuation of a chunk, so
# that the functions of the plain tangle stand apart.
/^@defn / { continued = seen[$0]++ }
/^@nl$/ && continued { print; continued = 0 }
{ print }
