# In a SyncTeX file, name each .nw source in place of the file that was woven from it.
/^Input:.*\/woven\// {
    split($0, field, ":")
    sub(/.*\/woven\/[^\/]*\//, "") # the folder of the document's woven files
    sub(/\..*/, "")                # the name of any passage, and .tex
    $0 = "Input:" field[2] ":" ENVIRON["PWD"] "/" $0 ".nw"
}
{ print }
