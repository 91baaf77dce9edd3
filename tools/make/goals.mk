# The goals that read no source. Every other goal is handed in turn to a new make, which
# uses all the processors and finds the world as `setup` and `clean` have left it.

# needs_GOAL lists the tools that GOAL needs, besides a C compiler and, for changed sources, noweb.
needs_test     = cmocka
needs_check    = $(needs_test)
needs_sanitize = $(needs_test)
needs_coverage = $(needs_test) gcov
needs_fuzz     = clang libfuzzer
needs_lint     = $(needs_test) noweb clang-format clang-tidy $(if $(wildcard doc/*.1),mandoc)
needs_book     = noweb latex latexmk
needs_all      = $(if $(wildcard prebuilt),,$(needs_book))
needs_demo     = $(needs_book)
needs_watch    = $(needs_book) $(needs_test)
needs_web      = $(needs_book) pandoc dvisvgm fonts hb-subset woff2_compress lunr
needs_dist     = $(needs_web)

EVERY_GOAL = $(patsubst needs_%,%,$(filter needs_%,$(.VARIABLES)))
tools_for  = $(if $(filter %.pdf,$1),$(needs_book),$(needs_$1))
needed_by  = cc $(if $(AS_RELEASED),,noweb) $(sort $(foreach goal,$1,$(call tools_for,$(goal))))

FIRST := $(filter setup clean help new,$(MAKECMDGOALS))
NAMED := $(filter-out $(FIRST),$(MAKECMDGOALS))
REST  := $(if $(MAKECMDGOALS),$(NAMED),all)

PROCESSORS = $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
JOBS       = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(PROCESSORS))

.PHONY: setup clean help new watch the-rest $(REST)

$(filter-out watch,$(REST)): the-rest
	@:

the-rest: $(FIRST)
	@sh tools/make/packages.sh need '$(REST)' $(call needed_by,$(REST))
	@for goal in $(filter-out watch,$(REST)); do $(MAKE) $(JOBS) GOALS='$(REST)' $$goal || exit; done

setup: ## Start here: install what the other goals named need; alone, what any goal needs
	sh tools/make/packages.sh install '$(REST)' $(call needed_by,$(or $(NAMED),$(EVERY_GOAL)))

watch: the-rest ## Writing: whenever a source is saved, remake its PDF and run its tests
	sh tools/make/watch.sh '$(BUILD)'

new: ## Writing: start a literate C project of your own in DIR=PATH
	sh tools/make/new.sh $(call quoted,$(call at_home,$(DIR)))

clean: ## Releasing: remove all that was generated
	rm -rf '$(BUILD)'/*

# A goal is listed if some line of a makefile reads "GOAL: ## GROUP: what it does".
help:
	@for group in 'Start here' Writing Checking Releasing; do \
	    echo "$$group"; \
	    awk -F ":.*## $$group: " 'NF == 2 && /^[a-z-]+:/ { printf "  %-12s%s\n", $$1, $$2 }' \
	        $(wildcard tools/make/goals.mk Makefile tools/make/[!g]*.mk tests/*.mk); \
	done
	@echo 'Add V=1 to see the commands.'
