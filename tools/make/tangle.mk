# From .nw files to C. Each root chunk is tangled once, into c/, where the C has #line directives for the
# compiler. plain/ has the same files without those lines, for people and linters.

ifneq ($(shell sh tools/make/changes.sh '$(BUILD)' && echo done),done)
$(error cannot tell which sources have changed)
endif

# A file that the build would pass over is an error. Another project may lie within this one.
OTHERS := $(addsuffix %,$(dir $(wildcard */Makefile */.build-folder */*/.build-folder)) build/ prebuilt/ tools/)
strays  = $(filter-out $(OTHERS) $(SOURCE_FILES) $(DOWNLOADS),$(wildcard $1))
$(foreach file,$(call strays,*.[ch] $(addsuffix *.[ch],src/ src/*/ tests/ tests/*/)),\
    $(error $(file):1: only .nw files are built. Put this code in one, under <<$(notdir $(file))>>=, or move it away))
$(foreach file,$(call strays,*/*.nw src/*/*/*.nw tests/*/*.nw doc/*/*.nw),\
    $(error $(file):1: a source must stand at the top, or in src/, a folder of src/, tests/ or doc/book/))

ifeq ($(if $(AS_RELEASED),$(shell command -v notangle 2>/dev/null;),to be tangled),)
# A release archive on a machine without noweb: use the C that came with it.
C_DIR = prebuilt/c
ROOTS := $(notdir $(wildcard $(C_DIR)/*))
else
C_DIR = $(BUILD)/c

# roots.mk lists the ROOTS, makes each depend on its .nw file, and has the checksum of the CODE.
# changes.sh removes it when a source changes, so no date can make it stale, or stale for ever.
SOURCE_LIST = $(BUILD)/sources.list
include $(BUILD)/roots.mk

$(BUILD)/roots.mk:
	@mkdir -p $(@D)/c $(@D)/plain
	@echo 'ROOTED := $(SOURCE_FILES)' > $@.part
	@PROGRAMS='$(PROGRAMS)' $(noweave) -backend 'awk -f tools/make/roots.awk --' $(SOURCE_FILES) tools/make/teardown.nw </dev/null >> $@.part
	@sh tools/make/prune.sh $(@D) $@.part
	@$(rename)

# small-NAME.c is the default root, *, of NAME.nw. With tab stops this far apart, a chunk is indented by
# tabs only where its name was.
tangle = notangle -t1000 -R'$(patsubst small-%.c,*,$(@F))' -filter 'awk -f tools/make/saved.awk' $(filter %.nw,$^)

$(addprefix $(C_DIR)/,$(filter %.c %.h,$(ROOTS))): $(addprefix tools/make/,saved.awk mark-lines.awk line-directives.awk)
	$(tangle) -filter 'awk -f tools/make/mark-lines.awk' > $@.marked
	awk -v source=$(filter %.nw,$^) -f tools/make/line-directives.awk $@.marked $(to_target)
	@rm $@.marked

$(addprefix $(C_DIR)/,$(filter-out %.c %.h,$(ROOTS))): tools/make/saved.awk
	$(tangle) $(to_target)
endif

INCLUDED    := $(addprefix $(C_DIR)/,$(filter-out %.c,$(ROOTS)))
PLAIN       := $(addprefix $(BUILD)/plain/,$(ROOTS))
EXAMPLES    := $(addprefix $(BUILD)/examples/,$(filter %.txt,$(ROOTS)))
OTHER_ROOTS := $(addprefix $(BUILD)/,$(filter-out %.c %.h %.txt,$(ROOTS)))

$(PLAIN): $(BUILD)/plain/%: $(C_DIR)/%
	sed '$(if $(filter %.c %.h,$@),/^#line [0-9]* ".*\.nw"$$/d)' $< $(to_target)

$(EXAMPLES): $(BUILD)/examples/%: $(C_DIR)/%
	@mkdir -p $(@D)
	cat $< $(to_target)

$(OTHER_ROOTS): $(BUILD)/%: $(C_DIR)/%
	@rm -f $@.part
	cat $< > $@.part && { ! sed q $< | grep -q '^#!' || chmod +x $@.part; } && $(rename)
