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

$(filter-out $(wildcard $(FACT_FILES)),$(FACT_FILES)): $(TEX)/%.$(FACTS_KEY).tex: $(BUILD)/% | programs
	@mkdir -p $(@D)
	@rm -f $(TEX)/$*.*.tex
	(cd $(BUILD) && ulimit -t 15 && ./$*) > $@.part || { \
	    echo "$(patsubst $*=%,%,$(filter $*=%,$(HOMES))): $* failed, or ran on and on (status $$?). Its last fact was: $$(grep -o 'newfact{[^}]*}' $@.part | tail -n 1)" >&2; false; }
	@$(rename)

# A chapter alone needs only its own facts, if it has a program of its own.
$(FRAMED:%=$(TEX)/%-facts.tex): $(FACT_FILES)
$(foreach name,$(ALONE),$(eval $(TEX)/$(name)-facts.tex: \
    $(call facts_of,$(or $(filter facts-$(name),$(FACTS)),$(FACTS)))))
$(DOCUMENTS:%=$(TEX)/%-facts.tex):
	@mkdir -p $(@D)
	cat $^ </dev/null $(to_target)

# Weaving writes a .tex file for each passage, and the indexes as its output. A volume
# reads every source, so that it can link to what the other volume defines. An excerpt is a volume
# that has the first choice of the passages.
$(FRAMED:%=$(TEX)/%-indexes.tex): $(SOURCE_FILES)
$(ALONE:%=$(TEX)/%-indexes.tex): $(CHAPTERS)
$(DOCUMENTS:%=$(TEX)/%-indexes.tex): $(TEX)/%-indexes.tex: $(WEAVER) tools/weave/passages.awk tools/make/saved.awk $(SOURCE_LIST) $(FRAMED:%=doc/book/%.tex)
	@rm -rf $@ $(TEX)/woven/$*
	@mkdir -p $(addprefix $(TEX)/woven/$*/,$(sort $(dir $(filter %.nw,$^))))
	JOB=$* ALONE=$(filter $*,$(ALONE)) VOLUMES='$(filter $*,$(EXCERPTS)) $(VOLUMES)' FOLDER=$(TEX)/woven/$* $(noweave) \
	    -filter 'awk -f tools/weave/passages.awk' -backend 'awk $(WEAVER:%=-f %) --' $(filter %.nw,$^) $(to_target)

# Loading the packages and drawing the figures would take most of each pass of LaTeX.
# So the packages are saved as a format, and a document's figures as a PDF.
$(TEX)/preamble.fmt: $(wildcard tools/weave/*.sty tools/weave/*.tex doc/book/about.tex) $(filter %-parts.tex,$(FIGURES))
	@mkdir -p $(@D)
	$(typeset) tools/weave/preamble.tex preamble $(TEX)

$(FRAMED:%=$(TEX)/%-figures-wanted.list): $(FRAME)
$(DOCUMENTS:%=$(TEX)/%-figures-wanted.list): $(TEX)/%-figures-wanted.list: $(TEX)/%-indexes.tex
	@find $(TEX)/woven/$* $(filter doc/%,$^) -type f -exec \
	    sed -n -E 's/^[^%]*\\(figurefile|drawfigure)[^{]*(\{[^}]*\}).*/\\savedfigure\2/p' {} + | sort -u > $@.part
	@cmp -s $@.part $@ || $(rename)

$(DOCUMENTS:%=$(TEX)/%-figures.pdf): $(TEX)/%-figures.pdf: $(TEX)/%-figures-wanted.list $(TEX)/%-facts.tex $(TEX)/preamble.fmt $(FIGURES)
	@cp $(TEX)/$*-facts.tex $(TEX)/$*-figures-facts.tex
	$(typeset) tools/weave/figures.tex $*-figures $(TEX)

# NAME-inputs.list has the pictures that LaTeX read for a document last time.
$(foreach name,$(DOCUMENTS),$(eval $(BUILD)/$(name).pdf: $(wildcard $(shell cat $(TEX)/$(name)-inputs.list 2>/dev/null))))

# What LaTeX did not finish is made again, and under STRICT so is what it made with a warning.
.PHONY: again
again_if_due = $(if $(if $(wildcard $(TEX)/$1-finished),,unfinished)$(if $(STRICT),$(wildcard $(TEX)/$1-warned)),again)
$(foreach name,$(DOCUMENTS),$(eval $(BUILD)/$(name).pdf: $(call again_if_due,$(name)))\
    $(eval $(TEX)/$(name)-figures.pdf: $(call again_if_due,$(name)-figures)))

$(FRAMED:%=$(BUILD)/%.pdf): MASTER = doc/book/$*.tex
$(ALONE:%=$(BUILD)/%.pdf): MASTER = tools/weave/chapter.tex
$(DOCUMENTS:%=$(BUILD)/%.pdf): $(BUILD)/%.pdf: $(TEX)/%-indexes.tex $(TEX)/%-figures.pdf $(FRAME) $(BIBS)
	@$(say) "Typesetting $@"
	$(typeset) $(MASTER) $* $(TEX)
	@sed -n -E '\|$(TEX)/|d; s,^INPUT (\./)?([^/].*\.(png|jpe?g|pdf))$$,\2,p' $(TEX)/$*.fls | sort -u > $@.part
	@mv -f $@.part $(TEX)/$*-inputs.list
	@awk -f tools/make/synctex.awk $(TEX)/$*.synctex > $(BUILD)/$*.synctex
	@cat $(TEX)/$*.pdf $(to_target)
