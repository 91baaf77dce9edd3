# From .nw files to PDF. LaTeX reads the book's frame and figures from doc/book/, and
# the woven text and the computed facts from $(BUILD)/tex.

.PHONY: book

override TEX = $(BUILD)/tex

WEAVER    = $(addprefix tools/weave/,names.awk highlight.awk weave.awk)
FRAME    := $(wildcard doc/book/*.tex)
BIBS     := $(wildcard *.bib doc/book/*.bib)
FIGURES  := $(wildcard doc/book/figures/*.tex)
VOLUMES   = $(patsubst doc/book/%.tex,%,$(wildcard doc/book/book.tex doc/book/appendix.tex))
ALONE     = $(CHAPTERS:.nw=)
FRAMED    = $(VOLUMES) $(EXCERPTS)
DOCUMENTS = $(FRAMED) $(ALONE)
noweave   = noweave -t -filter 'awk -f tools/make/saved.awk'
typeset   = sh tools/make/typeset.sh

book: $(VOLUMES:%=$(BUILD)/%.pdf) ## Writing: the book as PDF; build/NAME.pdf is NAME.nw alone

# A file of facts is named for a checksum of all that noweb tangles, and of the makefiles. It has a
# rule only while it is missing. So a change of prose compiles and computes nothing.
# Its program may read any root, and run any command.
FACTS_KEY := $(CODE)-$(firstword $(shell cat $(SETTINGS) | cksum))
facts_of = $(patsubst %,$(TEX)/%.$(FACTS_KEY).tex,$1)
FACT_FILES := $(call facts_of,$(FACTS))

MISSING_FACTS := $(filter-out $(wildcard $(FACT_FILES)),$(FACT_FILES))
home_of = $(patsubst $1=%,%,$(filter $1=%,$(HOMES)))

$(MISSING_FACTS): $(TEX)/%.$(FACTS_KEY).tex: $(BUILD)/% | programs
	@mkdir -p $(@D)
	@rm -f $(TEX)/$*.*.tex
	(cd $(BUILD) && ulimit -t 15 && ./$*) > $@.part || { \
	    status=$$?; \
	    last=$$(grep -o 'newfact{[^}]*}' $@.part | tail -n 1); \
	    echo "$(call home_of,$*): $* failed, or ran on and on (status $$status)." \
	        "Its last fact was: $$last" >&2; \
	    false; }
	@$(rename)

# A chapter alone needs only its own facts, if it has a program of its own.
$(FRAMED:%=$(TEX)/%-facts.tex): $(FACT_FILES)
own_facts = $(call facts_of,$(or $(filter facts-$1,$(FACTS)),$(FACTS)))
$(foreach name,$(ALONE),$(eval $(TEX)/$(name)-facts.tex: $(call own_facts,$(name))))
$(DOCUMENTS:%=$(TEX)/%-facts.tex):
	@mkdir -p $(@D)
	cat $^ </dev/null $(to_target)

# This is the whole of weaving. It writes woven/NAME/, with a .tex file for each passage, and last
# of all the indexes, which stand for the rest as a target. A volume reads every source, so that it
# can link to what the other volume defines. An excerpt is named first among the VOLUMES, and so
# gets the passages that it shares with the book.
$(FRAMED:%=$(TEX)/%-indexes.tex): $(SOURCE_FILES)
$(ALONE:%=$(TEX)/%-indexes.tex): $(CHAPTERS)
$(DOCUMENTS:%=$(TEX)/%-indexes.tex): $(TEX)/%-indexes.tex: $(WEAVER) tools/weave/passages.awk \
        tools/make/saved.awk $(SOURCE_LIST) $(FRAMED:%=doc/book/%.tex)
	@rm -rf $@ $(TEX)/woven/$*
	@mkdir -p $(addprefix $(TEX)/woven/$*/,$(sort $(dir $(nw_files))))
	JOB=$* ALONE=$(filter $*,$(ALONE)) FOLDER=$(TEX)/woven/$* \
	    VOLUMES='$(filter $*,$(EXCERPTS)) $(VOLUMES)' \
	    $(noweave) -filter 'awk -f tools/weave/passages.awk' \
	    -backend 'awk $(WEAVER:%=-f %) --' $(nw_files) $(to_target)

# Loading the packages and drawing the figures would take most of each pass of LaTeX.
# So the packages are saved as a format, and a document's figures as a PDF.
$(TEX)/preamble.fmt: $(wildcard tools/weave/*.sty tools/weave/*.tex doc/book/about.tex) \
        $(filter %-parts.tex,$(FIGURES))
	@mkdir -p $(@D)
	$(typeset) tools/weave/preamble.tex preamble $(TEX)

# Outside a comment, each \figurefile{NAME} or \drawfigure{NAME} gives a line \savedfigure{NAME}.
list_figures = sed -n -E 's/^[^%]*\\(figurefile|drawfigure)[^{]*(\{[^}]*\}).*/\\savedfigure\2/p'

$(FRAMED:%=$(TEX)/%-figures-wanted.list): $(FRAME)
$(DOCUMENTS:%=$(TEX)/%-figures-wanted.list): $(TEX)/%-figures-wanted.list: $(TEX)/%-indexes.tex
	@find $(TEX)/woven/$* $(filter doc/%,$^) -type f -exec $(list_figures) {} + | sort -u > $@.part
	@cmp -s $@.part $@ || $(rename)

$(DOCUMENTS:%=$(TEX)/%-figures.pdf): $(TEX)/%-figures.pdf: $(TEX)/%-figures-wanted.list \
        $(TEX)/%-facts.tex $(TEX)/preamble.fmt $(FIGURES)
	@cp $(TEX)/$*-facts.tex $(TEX)/$*-figures-facts.tex
	$(typeset) tools/weave/figures.tex $*-figures $(TEX)

# A document depends on the pictures that LaTeX read for it last time. LaTeX's NAME.fls has a line
# "INPUT PATH" for each file; we keep the project's own pictures, in NAME-inputs.list.
list_pictures = sed -n -E '\|$(TEX)/|d; s,^INPUT (\./)?([^/].*\.(png|jpe?g|pdf))$$,\2,p'
pictures_of   = $(wildcard $(shell cat $(TEX)/$1-inputs.list 2>/dev/null))
$(foreach name,$(DOCUMENTS),$(eval $(BUILD)/$(name).pdf: $(call pictures_of,$(name))))

# What LaTeX did not finish is made again, and under STRICT so is what it made with a warning.
# typeset.sh leaves a file to say each. Either gives the PDF a prerequisite that is always new.
.PHONY: again
if_unfinished = $(if $(wildcard $(TEX)/$1-finished),,again)
if_warned     = $(if $(wildcard $(TEX)/$1-warned),again)
again_if_due  = $(call if_unfinished,$1) $(if $(STRICT),$(call if_warned,$1))
$(foreach name,$(DOCUMENTS),$(eval $(BUILD)/$(name).pdf: $(call again_if_due,$(name))))
$(foreach name,$(DOCUMENTS:=-figures),$(eval $(TEX)/$(name).pdf: $(call again_if_due,$(name))))

$(FRAMED:%=$(BUILD)/%.pdf): MASTER = doc/book/$*.tex
$(ALONE:%=$(BUILD)/%.pdf): MASTER = tools/weave/chapter.tex
$(DOCUMENTS:%=$(BUILD)/%.pdf): $(BUILD)/%.pdf: $(TEX)/%-indexes.tex $(TEX)/%-figures.pdf \
        $(FRAME) $(BIBS)
	@$(say) "Typesetting $@"
	$(typeset) $(MASTER) $* $(TEX)
	@$(list_pictures) $(TEX)/$*.fls | sort -u > $@.part
	@mv -f $@.part $(TEX)/$*-inputs.list
	@awk -f tools/make/synctex.awk $(TEX)/$*.synctex > $(BUILD)/$*.synctex
	@cat $(TEX)/$*.pdf $(to_target)
