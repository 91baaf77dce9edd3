# From .nw files to C. Every root chunk is tangled twice: into c/ with #line
# directives, for the compiler, and into plain/ without, for people and linters.

ifneq ($(shell sh tools/make/changes.sh '$(BUILD)' && echo done),done)
$(error cannot tell which sources have changed)
endif

ifeq ($(if $(AS_RELEASED),$(shell command -v notangle 2>/dev/null;),to be tangled),)
# A release archive on a machine without noweb: use the C that came with it.
C_DIR = prebuilt/c
ROOTS := $(notdir $(wildcard $(C_DIR)/*))
tangle_example = cat $(C_DIR)/$(@F)
else
C_DIR = $(BUILD)/c
tangle_example = $(tangle)

# roots.mk lists the ROOTS, makes each depend on its .nw file, and has the checksum of the CODE.
# changes.sh removes it when a source changes, so no date can make it stale, or stale for ever.
SOURCE_LIST = $(BUILD)/sources.list
include $(BUILD)/roots.mk

$(BUILD)/roots.mk:
	@mkdir -p $(@D)/c $(@D)/plain
	@echo 'ROOTED := $(SOURCE_FILES)' > $@.part
	@LC_ALL=C noweave -backend 'awk -f tools/make/roots.awk --' $(SOURCE_FILES) </dev/null >> $@.part
	@sh tools/make/prune.sh $(@D) $@.part
	@$(rename)
endif

C_FILES  := $(filter %.c %.h,$(ROOTS))
HEADERS  := $(addprefix $(C_DIR)/,$(filter %.h,$(ROOTS)))
PLAIN    := $(addprefix $(BUILD)/plain/,$(C_FILES))
EXAMPLES := $(addprefix $(BUILD)/examples/,$(filter %.txt,$(ROOTS)))

# small-NAME.c is the default root, *, of NAME.nw.
tangle = notangle -R'$(patsubst small-%,*,$(@F))' $(filter %.nw,$^)

$(addprefix $(BUILD)/c/,$(C_FILES)):
	$(tangle) -L $(to_target)

$(PLAIN): tools/make/paragraphs.awk
	$(tangle) -filter 'awk -f tools/make/paragraphs.awk' $(to_target)

$(OTHER_ROOTS):
	$(tangle) -t8 $(to_target)

$(EXAMPLES):
	@mkdir -p $(@D)
	$(tangle_example) $(to_target)
