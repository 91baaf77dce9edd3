#!/bin/sh
# Write in a new project as another author would.
# shellcheck disable=SC2016 # the dollars are TeX's
. tests/build/making.sh
in_a_new_project 'new one'

# third_has LINE makes a chapter whose third line is that one.
third_has() { printf '%s\n' '\chapter{Third}' 'Some text.' "$1" 'More text.' > third.nw; }
pdf_says() {
    pdftotext "build/$1.pdf" "$log" || fail "$1.pdf cannot be read"
    says "$2"
}
page_says() { says "$1" build/web/third.html; }
glyphs() { # FONT LETTERS
    cp "build/web/$1.woff2" "$scratch/font.woff2"
    woff2_decompress "$scratch/font.woff2"
    printf '%s\n' "$2" | hb-shape "$scratch/font.ttf" > "$log"
}
has_glyphs() { glyphs "$@" && says '^\[.*=0' && never_says 'gid0|notdef'; }

echo "Ordinary LaTeX and noweb are understood."
cat > second.nw << 'END'
\chapter{Second}\newcommand\twice[1]{#1 and #1}
A quotation [[may span
a line]].
<<*>>=
int main(void) // int
{
    return 0;
}
@ %def main
The tenth line says \twice{this}, {\bfseries boldly}, in \verb|50% <b>|.
\begin{quote}Quoted.\end{quote}
\begin{verbatim}
\emph{100%}
\end{verbatim}
\begin{equation} x^2 \end{equation}
\begin{table}[h]\begin{tabular}{|l|r|}\hline a & b \\ \hline\end{tabular}\caption{Ruled.}\end{table}
END
makes web build/small-second
sed -n 10p build/tex/woven/book/second.tex > "$log"
says 'The tenth line'
for html in 'may span a line' '<i>// int</i>' 'this and this' '<strong>boldly' '50% &lt;b' \
    '<blockquote>' '.emph\{100%\}' '\(2\.1\)' 'Table 2\.1'; do
    says "$html" build/web/second.html
done
editions_agree

echo "A draft builds, with a warning for each loose end."
third_has 'See \ref{later}, \ref{fig:guesses} and \cite{nobody}.'
makes web build/third.pdf
says "^third.nw:3: warning: Reference .later"
says "^third.nw:3: warning: Reference .fig:guesses"
says "^third.nw:3: warning: Citation .nobody"
pdf_says book 'See \?\?, 1\.1 and'
page_says 'See \?\?, <a [^>]*>1\.1</a> and'
refuses book STRICT=1
says "^third.nw:3: warning: Reference .later"

echo "Mathematics, pictures, authors, letters and citations reach both editions."
cp "$project/doc/pages.png" picture.png
cp doc/book/about.tex "$scratch/about.tex"
printf '%s\n' '\author{First Writer \and Second Writer}' >> doc/book/about.tex
echo '@book{taocp, author={Donald E. Knuth}, title={Fundamental Algorithms},' \
    'publisher={Addison-Wesley}, year=1968}' > doc/book/works.bib
printf '%s\n' '\bibliographystyle{plain}' '\bibliography{works}' > doc/book/references.tex
cat > third.nw << 'END'
\chapter{Third}
Erdős and Dvořák: λ ≤ 3 → {\tt typed} and {\bf bold}~\cite[p.~7]{taocp}.
\begin{align}
a &= \left( \frac{1}{2} \right) \\
b &= \begin{cases} 1 & x > 0 \\ 0 & x \le 0 \end{cases} \label{eq:b}
\end{align}
By \eqref{eq:b}. \includegraphics[width=0.5\textwidth]{picture}
<<plot.py>>=
print(7 // 2)
@
\nowebchunks
END
makes all web dist build/root.pdf
never_says 'warning:'
pdf_says book 'First Writer and Second Writer'
says 'λ ≤ 3 → typed and bold \[1, p\. 7\]'
says 'Fundamental Algorithms'
says 'First Writer and Second Writer' build/web/index.html
says 'Fundamental Algorithms' build/web/bibliography.html
for html in 'λ ≤ 3 → .*<code>typed</code>.*<strong>bold' \
    'bibliography.html#cite-taocp">1</a>, p' 'stretchy="true"[^>]*>\(</mo><mfrac>' \
    'columnalign="right".*\(3\.1\).*\(3\.2\)' 'href="#eq-b">3\.2<' \
    'src="image-picture.png" style="width:50' '<ul class="index">' '>print\(7 // 2\)$'; do
    page_says "$html"
done
editions_agree
says '^print\(7 // 2\)$' build/plot.py
cmp picture.png build/web/image-picture.png
tar -tzf build/square-root-0.1.0.tar.gz > "$log"
says '0/picture.png'
says 'works.bib'
has_glyphs texgyrepagella-regular őř
glyphs texgyrepagella-regular ű
says 'gid0|notdef'

echo "Roots, rules, titles and the numbers of exercises are not lost."
cp third.nw "$scratch/third.nw"
mkdir doc/web
sed -n "/^    local tex = require/,/^$/s/^    //p" tools/README.md > doc/web/macros.lua
cat > third.nw << 'END'
\chapter{Third}
\begin{claim}[Roots] $\sqrt5 > \overline{ab}$, \fbox{boxed}. \end{claim}
\begin{proof}[Sketch] See Exercise~\ref{ex:one}.\qedhere \end{proof}
\begin{gather} \sum_{\substack{a \\ b}} \boxed{x} \end{gather}
\begin{tabular}{|l|r|} \multicolumn{2}{|c|}{both} \\[2pt] \hline one & two \end{tabular}
\begin{align} a &= O(\log b) \\ c &= \gcd(a, b) && \text{so} \end{align}
\begin{exercises} \item\label{ex:one} Why?
\begin{enumerate} \item Say. \end{enumerate} \end{exercises}
END
makes web
pdf_says book 'Sketch\. See Exercise 3\.1'
for html in 'Claim 3\.1 \(Roots\)' '<kbd>boxed' 'Sketch\.</em> See .*>3\.1<' 'class="overline"' \
    'class="boxed".*\(3\.1\)' 'class="barred".*colspan="2"' \
    '<tr[^>]* class="ruled"><td class="l">one<' 'lspace="0">log<' 'rspace="0">gcd<' \
    '(<mtd[^>]*></mtd>){2}<mtd[^>]*>(<[^>]*>)*\(3\.2\)'; do
    page_says "$html"
done
editions_agree
says '"title":"Equation 3.3"' build/tex/finder-entries.json
says '"title":"Exercise 3.1"' build/tex/finder-entries.json
has_glyphs texgyrepagella-math √
rm -r doc/web
cp "$scratch/third.nw" third.nw

echo "Numbers, labels, dates and quoted code are the same in both editions."
printf '%s\n' '\date{Spring 1999}\renewcommand\vec[1]{\mathbf{#1}vec}' >> doc/book/about.tex
cat > third.nw << 'END'
\chapter{Third: [[square_root]]}\date{Autumn}
\section{On [[improve]] and [[a_b c]]}
\begin{claim} \begin{equation} x = [[n]]^2 + \text{if [[m]]} \label{eq:inner} \end{equation}
\end{claim}
\begin{claim}\label{claim:two} $[[n]]+1 > \vec{v}$, by \eqref{eq:inner}.\footnote{A note.}
\end{claim}
\begin{eqnarray} a &=& b \nonumber \\ c &=& d \end{eqnarray}
\begin{itemize} \item[Own] label. \item None. \end{itemize} % a comment

See Claim~\ref{claim:two}, and \url{https://example.org/a%20b}.
\begin{table}[h]\caption{Calls of [[improve]].}\begin{tabular}{l} cell \end{tabular}\end{table}
\begin{verbatim}
[[ -f x ]] && echo "$x"
	tabbed
\end{verbatim}
Type \verb|[[ a ]]| or \verb|'b'| or \texttt{\{},
at \href{https://example.org/a%20b}{this place}, for $\mathrm{GF}$.
<<run.sh>>=
<<Use 100% of my_count & #1, $2^n$ times>>
<<Use 100% of my_count & #1, $2^n$ times>>=
	echo
@
\begin{exercises} \item First. \item\label{ex:second} Second. \end{exercises}
\answer{ex:second} Yes.
END
makes web STRICT=1
editions_agree
pdf_says book 'Spring 1999'
says '\[\[ -f x \]\]'
says 'Use 100% of my_count & #1'
says '3\.2 +Yes'
says "'b'"
says 'Spring 1999' build/web/index.html
for html in 'Claim 3\.1\.' '<mtext><code>n</code></mtext>' 'own-label">Own' \
    "$(printf '>\techo')" "$(printf '^\ttabbed')" \
    '<code>\[\[ a \]\]' '<p[^>]*>See Claim' 'id="answer-3.2"' '<code>\{</code>' 'normal">G<'; do
    page_says "$html"
done
cp "$scratch/third.nw" third.nw

echo "An author's macros may hold whatever the text may, and exact text stays exact."
cat > third.nw << 'END'
\chapter{Third}
\newcommand\code[1]{\texttt{#1}} \newcommand\see[2][Figure]{#1~\ref{#2}}
\newcommand\known[1]{\fact{#1}}
\newcommand\row[2]{#1 & #2 \\} \newenvironment{remark}[1]{\begin{quote}#1: }{\end{quote}}
\newcommand\who{outer} {\renewcommand\who{inner}\who} then \who.
$\renewcommand\who{x}\who$ after \who. \newcommand\maybe[1][none]{(#1)}
\maybe[{x]y}] [[a[i] = b[[0]]]].
\begin{tabular}{ll} \renewcommand\who{a}\who & cell \who \renewcommand\who{b} \\ row \who
\end{tabular}
\begin{remark}{Note}\code{--it's} {\tt --too} \texttt{\char`\\n}
\see{fig:guesses} \see[Plot]{fig:guesses} \known{root-of-two}\end{remark}
\begin{tabular}{>{\bfseries}l@{:}*{2}{r}} \toprule
\row{R \& D}{$\begin{matrix} 1 & 2 \\ 3 & 4 \end{matrix}$} \bottomrule \end{tabular}
\renewcommand\labelenumi{(\roman{enumi})}
\begin{enumerate} \item First. \item[Own] Aside. \setcounter{enumi}{6} \item Seventh.
\end{enumerate}
% \begin{verbatim}
% unseen
% \end{verbatim}
\section{Outer}\subsection*{Plain}\subsection{Inner}\label{inner} See \ref{inner},\quad ?`no?
\textsf{Sans} takes $\mathrm{\mu}$.
<<styles.c>>=
int oneLine(int n) { int twice = 2 * n; return twice; }
static const struct { int field; } rule[] = {{1}};
struct {
    int other;
} table[1];
int same_line(int a,
              int b) {
    return a + b;
}
@
Type \verb*|a [[b]]|, 100\% of it.
\begin{verbatim}
tab	mark
[[é]]		mark
\end{verbatim}
END
makes web STRICT=1
editions_agree
pdf_says book "Note: --it's --too .n"
says 'See 3\.1\.1,'
says '¿no'
says 'Sans takes (µ|μ)'
pdffonts build/book.pdf > "$log"
says 'Type 1' && never_says 'Type 3'
for html in 'inner.* then outer\.' 'after outer\. +\(x\]y\)' 'cell outer.*' 'row outer' \
    "Note: <code[^>]*>--it's</code> .*<code>--too<.*Figure.*>1\.1<.*Plot.* 1\.414214" \
    'class="ruled"><td class="l"><strong>R &amp; D.*<mtable>' '<tr class="ruled"></tr>' \
    '>\(vii\)</span><div>Seventh' \
    '>3\.1\.1</a>, ¿no' 'a␣\[\[b\]\]</code>, 100% of' "$(printf '>tab\tmark')"; do
    page_says "$html"
done
for name in oneLine rule table same_line; do says "<code>$name<" build/web/indexes.html; done
pdftotext -bbox build/book.pdf - | awk -F '"' '/>tab</ { left = $2; width = ($6 - $2) / 3 }
    />mark</ { printf "%.0f;", ($2 - left) / width }' > "$log"
says '^8;16;$'
cp "$scratch/third.nw" third.nw

echo "Installing brings the PDF and the pages up to date."
cp "$project/doc/web.png" picture.png
makes install DESTDIR="$scratch/fresh" PREFIX=
says 'Typesetting build/book.pdf'
cmp picture.png "$scratch/fresh/share/doc/square-root/web/image-picture.png"
rm picture.png doc/book/references.tex doc/book/works.bib
cp "$scratch/about.tex" doc/book

echo "What cannot be set is refused at its line, with a remedy."
not_set() { # LINE COMPLAINT
    third_has "$1"
    refuses book
    says "$2"
}
not_set 'A word: слово.' '^third.nw:3: .*load a package for its script'
not_set '\begin{tabular}{l} a\footnote{Lost.} \end{tabular}' '^third.nw:3: .*would lose its text'
not_set '\newfact{root-of-two}{7}' '^third.nw:3: .*Two facts are named root-of-two'
not_set "$(printf '%s\n' '\begin{verbatim}' '@ home' '\end{verbatim}')" '^third.nw:4: .*one more'
not_set '\newcommand\word[1]{[[#1]]}' '^third.nw:3: .*use .texttt'
not_set '\begin{quote}' '^third.nw:3: .begin.quote. is ended by'
not_set 'It is \emph{never closed.' '^third.nw: .*left open at: .never closed'
not_set '\figurefile{absent}{Lost.}' '^third.nw:3: .*no doc/book/figures/absent.tex'
not_set '\newcommand\word[1]{\term{#1}}' '^third.nw:3: .*not in a macro'
bare_percent='int main(void) { puts("\\newfact{share}{50%}"); }'
not_set "$(printf '%s\n' '<<facts-share.c>>=' '#include <stdio.h>' "$bare_percent" '@')" \
    '^A fact .* LaTeX needs .%: .50'
third_has 'An aside.\marginpar{here}'
refuses web
says '^third.nw:3: .*marginpar.*tools/README.md'

# The converter alone, on a chapter that is its own woven form.
not_converted() { # LINE REMEDY
    third_has "$1"
    cp third.nw build/tex/woven/book/third.tex
    refuses -o build/book.pdf GOALS=web build/web/index.html
    says "^third.nw:3: .*$2"
}
cp "$project/doc/pages.png" doc/book/turned.png
not_converted '\renewcommand\figurename{Plate}' figurename
not_converted '\providecommand\emph[1]{lost}' 'know .providecommand'
not_converted '\let\stress\emph' 'know .let'
not_converted '\begin{figure}\caption{a}\caption{b}\end{figure}' 'only one'
not_converted '\begin{nosuch}x\end{nosuch}' nosuch
not_converted '$\nosuchsign$' nosuchsign
not_converted '\texttt{\pounds}' pounds
not_converted '\begin{tabular}{lX}a&b\end{tabular}' 'column X'
not_converted '\begin{tikzpicture}\draw (0,0) -- (1,1);\end{tikzpicture}' figurefile
not_converted '\begin{multline} a \\ b \end{multline}' 'use equation or align'
not_converted '\begin{align*} a \\ \intertext{and} b \end{align*}' 'cannot set this formula'
not_converted '\includegraphics[angle=90, width=1cm]{doc/book/turned}' 'turn or trim'
not_converted '$\begin{array}{c|c} 1 & 2 \end{array}$' 'cannot rule an array'
not_converted 'By \ref{fig:guesses} and \weblink{hidden}{this}: $\label{hidden} x$.' label
rm third.nw doc/book/turned.png

echo "A paper with no chapter gets one, and may name a bibliography that is not there."
printf '%s\n' '\title{A Paper}\maketitle' '\section{Its Section}' '\bibliography{absent}' > paper.nw
makes web
says '^paper.nw:3: warning: there is no absent.bib'
says 'Its Section' build/web/a-paper.html
rm paper.nw

examples=/usr/share/doc/noweb/examples
if [ -f $examples/primes.nw ]; then
    echo "Two of noweb's own examples become a book and a site, unchanged."
    cp $examples/primes.nw $examples/tree.nw .
    makes web
    pdf_says book 'Generating decision trees'
    says 'The inner loop' build/web/printing-primes.html
    says 'class="index"' build/web/tree.html
    rm primes.nw tree.nw
else
    echo "Skipped: noweb's own examples are not in $examples."
fi

echo "$checks checks of authoring passed."
