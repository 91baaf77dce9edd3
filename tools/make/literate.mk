# The build of a literate C program. A project's Makefile sets PACKAGE and VERSION,
# includes this file, and puts its own rules inside `ifdef BUILDING`.
#
#   *.nw --notangle--> build/c/*.[ch] --cc--> the programs and the tests
#   *.nw --noweave---> build/tex/*.tex --latexmk--> the PDFs
#                                     --pandoc---> the web edition

BUILD   = build
# With a later form of debugging information, GNU ld gives a .nw file's line under the name of the
# C file.
CFLAGS ?= -O2 -gdwarf-4

CHAPTERS     := $(sort $(wildcard *.nw))
IN_FOLDERS   := $(sort $(wildcard src/*.nw src/*/*.nw tests/*.nw doc/book/*.nw))
SOURCE_FILES := $(strip $(CHAPTERS) $(IN_FOLDERS))

# Every script that reads text must see the same letters, in the same order, whoever runs it.
export LC_ALL = C

.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-print-directory
ifneq ($(V),1)
.SILENT:
endif
# This is echo, unless make was given -s.
say = $(if $(findstring s,$(firstword -$(MAKEFLAGS))),:,echo)

# Not every shell expands a ~ after an equals sign.
at_home = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(subst ^~,,^$1),$1)
quoted  = '$(subst ','\'',$1)'

# In a recipe, the .nw files among its prerequisites.
nw_files = $(filter %.nw,$^)

# A build may be cut off at any moment. So a recipe writes $@.part, and renames it once it is whole.
rename    = mv -f $@.part $@
to_target = > $@.part && $(rename)
# What is tangled is not to be edited.
to_read_only = $(to_target) && chmod a-w $@

# The make that the user starts reads only goals.mk, which checks for tools and then starts a second
# make for each goal. That one is given GOALS on its command line, and does the building.
BUILDING := $(filter command,$(origin GOALS))

# BUILD, PACKAGE and VERSION go into the names of what we delete, so each must be one plain word to
# make and to the shell. Each of these four functions gives nothing for such a word.
SPECIAL := ! " \# $$ % & ' ( ) * , : ; < = > ? [ \ ] ^ ` { | }
is_empty  = $(if $1,,empty)
has_space = $(word 2,x$1x)
odd_start = $(filter -% ~%,$1)
odd_signs = $(foreach sign,$(SPECIAL),$(findstring $(sign),$1))
oddities  = $(strip $(foreach test,is_empty has_space odd_start odd_signs,$(call $(test),$1)))
not_plain = $1 must be one word, with no space and no sign that the shell reads; it is '$($1)'

override BUILD := $(call at_home,$(BUILD))
$(foreach name,BUILD PACKAGE VERSION,\
    $(if $(call oddities,$($(name))),$(error $(call not_plain,$(name)))))
ifneq ($(findstring /,$(PACKAGE)$(VERSION)),)
$(error PACKAGE and VERSION must be one word each, with no /)
endif
ifneq ($(shell sh tools/make/own-folder.sh '$(BUILD)' $(if $(BUILDING),take) && echo own),own)
$(error '$(BUILD)' is not the build's own folder: let BUILD be inside build/, \
    or a folder that is new or empty)
endif

# In a release archive, prebuilt/ serves for as long as the .nw files are those it was made from.
sum_of_sources = cat $(SOURCE_FILES) | cksum
ifneq ($(wildcard prebuilt),)
AS_RELEASED := $(shell [ "$$($(sum_of_sources))" != "$$(cat prebuilt/checksum)" ] || echo yes)
endif

ifdef BUILDING
include $(patsubst %,tools/make/%.mk,tangle compile book web checks release)
else
include tools/make/goals.mk
endif
