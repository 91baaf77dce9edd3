#!/bin/sh
# The tools that the build uses, and the packages that hold them.
#   packages.sh need GOALS TOOL...      fail, saying what to do, if a tool is missing
#   packages.sh install GOALS TOOL...   install those that are missing, if this system has them
set -eu

links() { # a function's name, and options for clang
    output=$(mktemp)
    echo "int $1(void) { return 0; }" | clang "$2" -x c - -o "$output" && status=0 || status=1
    rm -f "$output"
    return "$status"
}

# shellcheck disable=SC2086 # CC and CPPFLAGS are lists of words
has_header() {
    echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E -
}

has_latex() {
    command -v pdflatex && kpsewhich scrbook.cls pgfplots.sty t1txtt.fd uplr8a.pfb lmodern.sty
}

# Its first line is "pandoc 2.17.1", say.
has_recent_pandoc() {
    pandoc --version | awk -F '[ .]' 'NR == 1 { number = 100 * $2 + $3 } END { exit number < 217 }'
}

present() {
    case $1 in
    cc) has_header stdio.h ;;
    cmocka) has_header cmocka.h || pkg-config --exists cmocka ;;
    noweb) command -v notangle ;;
    latex) has_latex ;;
    fonts) kpsewhich texgyrepagella-regular.otf texgyrepagella-math.otf lmmono10-regular.otf ;;
    lunr) [ -f "${LUNR:-/usr/share/javascript/lunr/lunr.min.js}" ] ;;
    libfuzzer) links LLVMFuzzerTestOneInput -fsanitize=fuzzer,address ;;
    wasm) links main --target=wasm32-wasi ;;
    pandoc) has_recent_pandoc ;;
    *) command -v "$1" ;;
    esac > /dev/null 2>&1
}

packages_of() {
    case $1 in
    cc | gcov) echo gcc libc6-dev ;;
    cmocka) echo libcmocka-dev ;;
    latex) echo texlive-latex-recommended texlive-pictures texlive-fonts-recommended lmodern ;;
    libfuzzer) echo libclang-rt-dev ;;
    wasm) echo lld wasi-libc libclang-rt-dev-wasm32 ;;
    fonts) echo fonts-texgyre fonts-texgyre-math lmodern ;;
    lunr) echo libjs-lunr ;;
    hb-subset) echo libharfbuzz-bin ;;
    woff2_compress) echo woff2 ;;
    node) echo nodejs ;;
    timeout) echo coreutils ;;
    iconv) echo libc-bin ;;
    luacheck) echo lua-check ;;
    pdftoppm) echo poppler-utils ;;
    *) echo "$1" ;;
    esac
}

# The names elsewhere of what the programs, the tests and the book need.
other_names() {
    for package; do
        case $package in
        gcc | latexmk) brew='' dnf=$package ;;
        noweb | coreutils) brew=$package dnf=$package ;;
        libcmocka-dev) brew="cmocka pkgconf" dnf=libcmocka-devel ;;
        texlive-pictures) brew=texlive dnf=texlive-scheme-full ;;
        *) continue ;;
        esac
        all_brew="${all_brew:-}${brew:+ $brew}" all_dnf="${all_dnf:-} $dnf"
    done
    [ -z "${all_brew:-}" ] || echo "With Homebrew, that includes: brew install$all_brew"
    [ -z "${all_dnf:-}" ] || echo "On Fedora, that includes: dnf install$all_dnf"
}

refuse() {
    echo "$*" >&2
    exit 1
}

need() {
    for tool; do
        present "$tool" && continue
        if [ "$tool" = pandoc ] && command -v pandoc > /dev/null; then
            refuse "This pandoc is too old: the web edition needs 2.17 or later."
        fi
        if [ "$tool" = noweb ] && [ -d prebuilt ]; then
            echo "The C in prebuilt/ serves only to build and test the sources" \
                "as they were released." >&2
        fi
        refuse "$tool is missing: run 'make setup $goals'"
    done
}

# shellcheck disable=SC2086 # $missing is a list of packages, and $apt a command
install() {
    missing=$(for tool; do present "$tool" || packages_of "$tool"; done | xargs)
    [ -n "$missing" ] || return 0
    command -v apt-get > /dev/null ||
        refuse "There is no apt-get here. Install the equivalents of: $missing
$(other_names $missing)"
    [ "$(id -u)" -eq 0 ] && as_root="env" || as_root="sudo env"
    $as_root apt-get update
    apt="$as_root DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends"
    # apt installs nothing if it lacks one package, so we then ask for each by itself.
    $apt $missing || for package in $missing; do $apt "$package" || :; done
    for tool; do
        present "$tool" || echo "Could not install $tool ($(packages_of "$tool"))." \
            "Goals that do not need it will work." >&2
    done
}

action=$1 goals=$2
shift 2
"$action" "$@"
