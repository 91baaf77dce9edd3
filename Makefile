# Wizards and Blizzards. `make help` lists the targets, and tools/make/ has
# the rules that any literate program needs.

PACKAGE = wizards-and-blizzards
VERSION = 3.0.0

# Part I runs these programs.
FOR_READERS = duel valley coins edits guards dijkstra
# These roots have a main, and are not installed.
PROGRAMS = assumptions $(FOR_READERS) bench worksheet-input faulty-suite
# These files cannot be compiled to WebAssembly.
NATIVE_ONLY = src/commands/% src/measure/%
# These inputs come with the book. Each list is made in its own way, by a rule below:
# from the root <<NAME.txt>>,
PRINTED   = boss valley shut twin-a twin-b restless
# from a boss's hit points and damage,
BOSSES    = boss-15-9 boss-30-9 boss-45-9 boss-51-9 boss-55-8 boss-71-10 boss-120-5
# by day24 --generate,
VALLEYS   = valley-120x25 valley-150x20
# and by the program worksheet-input.
WORKSHEET = $(addprefix boss-,a b c d e f g) $(addprefix valley-,a b c d)
# The web edition offers these files, and `make picture` copies them into doc/.
DOWNLOADS = $(FOR_READERS:=.c) $(addsuffix .txt,$(PRINTED) $(BOSSES) $(VALLEYS) $(WORKSHEET))
# Each of these frames sets a part of the book by itself.
EXCERPTS  = handout-duel handout-valley handout-choosing
SHELL_SUITES = $(wildcard tests/commands/*.sh) tests/harness.sh
override LDLIBS += $(if $(filter Darwin,$(shell uname 2>/dev/null)),-liconv)

include tools/make/literate.mk

needs_test      += timeout iconv
needs_web       += clang wasm
needs_lint      += shellcheck shfmt $(needs_lint-web)
needs_lint-web   = node npm luacheck
needs_test-web   = $(needs_web) node npm chromium firefox-esr pdftoppm iconv
needs_test-grid  = $(needs_test)
needs_test-build = $(needs_web) $(needs_test) clang-format clang-tidy pdftoppm git
needs_handouts   = $(needs_book)
needs_stock      = $(needs_book)
needs_distcheck  = $(needs_dist)
needs_copies     = $(needs_book) pdftoppm
needs_test-reader = $(needs_book) $(needs_test)
needs_picture    = $(needs_web) node npm chromium pdftoppm

ifdef BUILDING
SHIPPED = $(call built,$(DOWNLOADS))
SHORT   = $(filter %.c,$(SHIPPED))
include tests/checks.mk

.PHONY: demo bench handouts stock picture web-picture

# Say so if a changed rule has cost us the fast method. A program that was built for another
# processor cannot be asked.
$(BUILD)/day22: | $(BUILD)/assumptions.said
$(BUILD)/assumptions.said: $(BUILD)/assumptions
	{ $< 2>/dev/null || :; } $(to_target)
	@sed '' $@

demo: all ## Start here: build everything, run both programs, and say where the book is
	@echo $(BUILD)/day22 $(BUILD)/examples/boss.txt
	@$(BUILD)/day22 $(BUILD)/examples/boss.txt
	@echo $(BUILD)/day24 $(BUILD)/examples/valley.txt
	@$(BUILD)/day24 $(BUILD)/examples/valley.txt
	@echo "The book is $(BUILD)/book.pdf; the rest is in $(BUILD)/appendix.pdf."

bench: $(BUILD)/bench ## Checking: time both methods on inputs of real size and ten times that
	$(BUILD)/bench

handouts: $(EXCERPTS:%=$(BUILD)/%.pdf) ## Writing: each chapter of Part I by itself, for a class

stock: $(ALONE:%=$(BUILD)/%-stock.pdf) ## Writing: set each puzzle's file with noweb's own back end

$(BUILD)/%-stock.pdf: %.nw $(TEX)/%-facts.tex $(FRAME) $(FIGURES)
	cp $(TEX)/$*-facts.tex $(TEX)/$*-stock-facts.tex
	noweave -n -index $< > $(TEX)/$*-stock-woven.tex
	$(typeset) doc/book/stock.tex $*-stock $(TEX)
	cat $(TEX)/$*-stock.pdf $(to_target)

# The short programs as a reader gets them, with comments that lead back to the chapters.
$(call built,duel.c coins.c edits.c dijkstra.c): day22.nw
$(call built,valley.c guards.c): day24.nw
# The number of the chapter that each of the file's first two passages is.
chapters_of_day22.nw = 1:3
chapters_of_day24.nw = 2:4
signposts = awk -v chapters=$(chapters_of_$(nw_files)) -f tools/make/signposts.awk
$(SHORT): tools/make/signposts.awk
	notangle -R$(@F) -filter '$(signposts)' $(nw_files) $(to_read_only)

$(PRINTED:%=$(BUILD)/%.txt): $(BUILD)/%: $(BUILD)/examples/%
	cat $< $(to_target)
$(BOSSES:%=$(BUILD)/%.txt): $(BUILD)/boss-%.txt:
	$(if $(word 2,$(subst -, ,$*)),,$(error name $(@F) as boss-HP-DAMAGE))
	printf 'Hit Points: %s\nDamage: %s\n' $(subst -, ,$*) $(to_target)
$(VALLEYS:%=$(BUILD)/%.txt): $(BUILD)/valley-%.txt: $(BUILD)/day24
	$(BUILD)/day24 --generate $* $(to_target)
$(WORKSHEET:%=$(BUILD)/%.txt): $(BUILD)/%.txt: $(BUILD)/worksheet-input
	$< $(subst -, ,$*) $(to_target)

picture: ## Writing: remake the pictures, and the copies in doc/
picture: $(BUILD)/book.pdf $(SHIPPED) web-picture
	install -m 644 $(SHIPPED) doc
	cp $(BUILD)/book.pdf doc/$(PACKAGE).pdf
	$(typeset) doc/book/pages.tex pages $(TEX)
	pdftoppm -png -singlefile -scale-to-x 1100 -scale-to-y -1 $(TEX)/pages.pdf doc/pages

web-picture: web $(NODE_TOOLS)/.package-lock.json
	BUILD=$(BUILD) $(with_tools) node tests/web/picture.js doc/web.png
endif
