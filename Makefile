# Wizards and Blizzards. `make help` lists the targets, and tools/make/ has
# the rules that any literate program needs.

PACKAGE = wizards-and-blizzards
VERSION = 1.0.0

# These roots have a main, and are not installed.
PROGRAMS = bench mistaken-solver
# These files cannot be compiled to WebAssembly.
NATIVE_ONLY = src/commands/% src/measure/%
SHELL_SUITES = $(wildcard tests/commands/*.sh)
override LDLIBS += $(if $(filter Darwin,$(shell uname 2>/dev/null)),-liconv)

include tools/make/literate.mk

needs_web       += clang wasm
needs_lint      += shellcheck $(needs_lint-web)
needs_lint-web   = node npm luacheck
needs_test-web   = $(needs_web) node npm chromium
needs_test-grid  = $(needs_test)
needs_test-build = $(needs_web) $(needs_test) clang-format clang-tidy
needs_distcheck  = $(needs_dist)
needs_picture    = $(needs_test-web) pdftoppm
needs_acceptance = python3

ifdef BUILDING
include tests/checks.mk

.PHONY: demo bench picture web-picture

demo: all ## Start here: build everything, run both programs, and say where the book is
	@echo $(BUILD)/day22 $(BUILD)/examples/boss.txt
	@$(BUILD)/day22 $(BUILD)/examples/boss.txt
	@echo $(BUILD)/day24 $(BUILD)/examples/valley.txt
	@$(BUILD)/day24 $(BUILD)/examples/valley.txt
	@echo "The book is $(BUILD)/book.pdf; the rest is in $(BUILD)/appendix.pdf."

bench: $(BUILD)/bench ## Checking: time both methods on inputs of real size and ten times that
	$(BUILD)/bench

picture: $(BUILD)/book.pdf web-picture ## Writing: remake the README's pictures, and its copy of the book
	cp $< doc/$(PACKAGE).pdf
	$(typeset) doc/book/pages.tex pages $(TEX)
	pdftoppm -png -singlefile -scale-to-x 1100 -scale-to-y -1 $(TEX)/pages.pdf doc/pages

web-picture: web $(NODE_TOOLS)/.package-lock.json
	BUILD=$(BUILD) $(with_tools) node tests/web/picture.js doc/web.png
endif
