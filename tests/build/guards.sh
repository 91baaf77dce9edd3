#!/bin/sh
# In a new project, make harms nothing of the user's, and recovers from anything. All that these
# tests could delete is a decoy in the scratch folder.
# shellcheck disable=SC2016 # the dollars are for other shells
. tests/build/making.sh
in_a_new_project 'new one'
makes all web

echo "The build uses only a folder of its own."
mkdir -p notes/c "$scratch/decoy" empty
echo mine | tee notes/c/mine.c > "$scratch/decoy/mine"
ln -s ../notes build/link
find . "$scratch/decoy" > "$scratch/listing"
for folder in . notes notes/c/mine.c build/../notes absent/../notes build/link; do
    for goal in clean programs; do
        refuses $goal BUILD=$folder
        says "not the build's own folder"
    done
done
for setting in 'BUILD=build ../decoy' 'BUILD=note?' 'BUILD=build;x' 'PACKAGE=a ../decoy' \
    'VERSION=1 ../decoy' PACKAGE=../../decoy; do
    refuses clean dist "$setting"
    says "${setting%=*} .*must be one word"
done
refuses help 'BUILD=build '
says 'must be one word'
refuses new DIR=absent/../notes
rmdir absent
find . "$scratch/decoy" | cmp - "$scratch/listing"
for folder in empty tests/out; do
    timeout 300 make programs BUILD=$folder > "$log" 2>&1 || fail "no build in $folder"
    makes clean BUILD=$folder
    [ ! -e $folder/root ] || fail "$folder was not cleaned"
done
rm -r notes empty tests build/link

echo "Installing and uninstalling spare the user's files."
documents="$scratch/it's/share/doc/square-root"
makes install "PREFIX=$scratch/it's"
touch "$documents/mine" "$documents/web/mine.html"
makes install uninstall "PREFIX=$scratch/it's"
(cd "$scratch/it's" && find . -type f | sort | xargs) > "$log"
says '^[^ ]*/square-root/mine [^ ]*/web/mine.html$'

echo "An archive holds nothing private, with git or without."
ships_no_input() {
    makes dist
    tar -tzf build/square-root-0.1.0.tar.gz > "$log"
    says 'tools/make/goals.mk' && says '0/root.nw' && says 'doc/book/about.tex'
    never_says 'input.txt'
}
touch doc/input.txt tools/input.txt
ships_no_input
touch doc/tracked.txt doc/private.md
git init -q && git add Makefile tools/*/ doc/tracked.txt
ships_no_input
says doc/tracked.txt
never_says private.md
rm -rf .git doc/input.txt tools/input.txt doc/tracked.txt doc/private.md

# The tool does its work, loses half of each file that it wrote, and kills the whole build.
cat > "$scratch/fatal" << 'END'
#!/bin/sh
PATH=${PATH#*:}
case $* in *"$WHEN"*) ;; *) exec "${0##*/}" "$@" ;; esac
touch "$0.begun" && sleep 0.05
"${0##*/}" "$@"
find build -type f -newer "$0.begun" | while read -r file; do
    dd if=/dev/null of="$file" bs=1 seek=$(($(wc -c < "$file") / 2)) 2>/dev/null
done
kill -9 0
END
chmod +x "$scratch/fatal"

# dvisvgm puts the time into a picture's font.
results() {
    cksum build/root build/book.pdf build/web/* | grep -v '\.svg$' &&
        grep -v base64 build/web/guesses.svg
}

echo "A build that is killed in any step is finished by the next."
makes all web
results > "$scratch/whole"
makes clean
for step in 'noweave roots.awk' 'notangle root.h' 'cc -MMD' 'ar rcs' 'cc build/root' \
    'noweave weave.awk' 'pdflatex -ini' 'pdflatex figures.tex' 'latexmk book' 'dvisvgm picture' \
    'pandoc site.lua' 'woff2_compress otf'; do
    rm -rf "$scratch/fakes" && mkdir "$scratch/fakes" &&
        cp "$scratch/fatal" "$scratch/fakes/${step% *}"
    status=0
    {
        WHEN=${step#* } PATH=$scratch/fakes:$PATH timeout 300 make -j1 all web || status=$?
    } > "$log" 2>&1
    [ $status = 137 ] || fail "$step ended with status $status"
done
makes all web
results | diff - "$scratch/whole"

echo "A change is seen whatever its date, even where date has no -r."
printf '%s\n' '#!/bin/sh' '[ "$1" != -r ] || shift 2' 'PATH=${PATH#*:} exec date "$@"' \
    > "$scratch/fakes/date"
chmod +x "$scratch/fakes/date"
sleep 1 # what was built in this second would be built again anyway
for date in "-t 197501010000" "-r build/c/root.c" "-t 203701010000"; do
    edit root.nw 's/%.10g/%.3g/'
    # shellcheck disable=SC2086 # an option and its value
    touch $date root.nw
    PATH=$scratch/fakes:$PATH timeout 300 make programs > "$log" 2>&1 && build/root 2 > "$log"
    says '^1.41$'
    undo
    makes programs
done

echo "The errors of BibTeX and pdfTeX are shown, and do not outlast their cause."
printf '%s\n' '\chapter{Third}\cite{one}\bibliographystyle{plain}\bibliography{works}' > third.nw
echo '@book{one, title={One} year=1}' > works.bib
refuses book
says 'I was expecting.*line 1 of file'
rm third.nw works.bib
makes book
printf '%s\n' '\chapter{Third}\includegraphics{broken.png}' > third.nw
sed 2q "$project/doc/web.png" > broken.png
refuses book
says 'pdfTeX error.*broken.png'
rm third.nw broken.png

echo "One missing package does not stop the rest."
rm -r "$scratch/fakes" && mkdir "$scratch/fakes"
printf '%s\n' '#!/bin/sh' 'case $* in *absent*) exit 100 ;; esac' 'echo "got $*"' \
    > "$scratch/fakes/apt-get"
printf '%s\n' '#!/bin/sh' '"$@"' > "$scratch/fakes/sudo"
chmod +x "$scratch"/fakes/*
PATH=$scratch/fakes:$PATH sh tools/make/packages.sh install all an-absent-tool another-tool \
    > "$log" 2>&1
says '^got .* another-tool$'
says '^Could not install an-absent-tool'

echo "$checks checks of the guards passed."
