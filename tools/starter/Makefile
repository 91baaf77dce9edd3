# `make help` lists the targets, and tools/make/ has the rules.
PACKAGE = square-root
VERSION = 0.1.0
LDLIBS  = -lm

include tools/make/literate.mk

ifdef BUILDING
.PHONY: demo
demo: all ## Start here: build everything, run the program, and say where the book is
	$(BUILD)/root 2
	@echo "The book is $(BUILD)/book.pdf."
endif
