# The build of a literate C program. A project's Makefile sets PACKAGE and VERSION,
# includes this file, and puts its own rules inside `ifdef BUILDING`.
#
#   *.nw --notangle--> build/c/*.[ch] --cc--> the programs and the tests
#   *.nw --noweave---> build/tex/*.tex --latexmk--> the PDFs
#                                     --pandoc---> the web edition

BUILD   = build
CFLAGS ?= -O2 -g

CHAPTERS     := $(sort $(wildcard *.nw))
SOURCE_FILES := $(strip $(CHAPTERS) $(sort $(wildcard src/*.nw src/*/*.nw tests/*.nw doc/book/*.nw)))

.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-print-directory
ifneq ($(V),1)
.SILENT:
endif
say = $(if $(findstring s,$(firstword -$(MAKEFLAGS))),:,echo)

# Not every shell expands a ~ after an equals sign.
at_home = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(subst ^~,,^$1),$1)

# The make that the user starts only hands its goals to others, which do the building.
BUILDING := $(filter command,$(origin GOALS))
include $(patsubst %,tools/make/%.mk,$(if $(BUILDING),tangle compile book web checks release,goals))
