# From .nw files to C. Each root chunk is tangled once, into c/, with #line directives for the
# compiler. Every other copy is that file without those lines, and so is notangle's own output.

ifneq ($(shell sh tools/make/changes.sh '$(BUILD)' && echo done),done)
$(error cannot tell which sources have changed)
endif

# A file that the build would pass over is an error. Another project may lie within this one.
INNER  := $(dir $(wildcard */Makefile */.build-folder */*/.build-folder))
OTHERS := $(addsuffix %,$(INNER) build/ prebuilt/ tools/)
strays  = $(filter-out $(OTHERS) $(SOURCE_FILES) $(DOWNLOADS),$(wildcard $1))
$(foreach file,$(call strays,*.[ch] $(addsuffix *.[ch],src/ src/*/ tests/ tests/*/)),\
    $(error $(file):1: only .nw files are built. Put this code in one, \
        under <<$(notdir $(file))>>=, or move it away))
$(foreach file,$(call strays,*/*.nw src/*/*/*.nw tests/*/*.nw doc/*/*.nw),\
    $(error $(file):1: a source must stand at the top, \
        or in src/, a folder of src/, tests/ or doc/book/))

NOTANGLE := $(shell command -v notangle 2>/dev/null;)
ifneq ($(if $(NOTANGLE),,$(AS_RELEASED)),)
# A release archive on a machine without noweb: use the C that came with it.
C_DIR = prebuilt/c
ROOTS := $(notdir $(wildcard $(C_DIR)/*))
else
C_DIR = $(BUILD)/c

# changes.sh removes roots.mk when a source changes, so no date can make it stale.
SOURCE_LIST = $(BUILD)/sources.list
ifneq ($(shell sh tools/make/roots.sh '$(BUILD)' $(SOURCE_FILES) && echo done),done)
$(error the chunks cannot be tangled)
endif
include $(BUILD)/roots.mk

# small-NAME.c is the default root, *, of NAME.nw. With tab stops this far apart, a chunk is
# indented by tabs only where its name was.
chunk  = $(patsubst small-%.c,*,$(@F))
tangle = notangle -t1000 -R'$(chunk)' -filter 'awk -f tools/make/saved.awk' $(nw_files)

TANGLER = $(addprefix tools/make/,saved.awk mark-lines.awk line-directives.awk)

$(addprefix $(C_DIR)/,$(ROOTS)): $(TANGLER)
	$(tangle) -filter 'awk -f tools/make/mark-lines.awk' > $@.marked
	awk -v source=$(nw_files) -f tools/make/line-directives.awk $@.marked $(to_read_only)
	@rm $@.marked
endif

INCLUDED    := $(addprefix $(C_DIR)/,$(filter-out %.c,$(ROOTS)))
PLAIN       := $(addprefix $(BUILD)/plain/,$(ROOTS))
EXAMPLES    := $(addprefix $(BUILD)/examples/,$(filter %.txt,$(ROOTS)))
OTHER_ROOTS := $(addprefix $(BUILD)/,$(filter-out %.c %.h %.txt,$(ROOTS)))

without_directives = sed '\|^\#line .* /\* tangled \*/$$|d' $<

$(PLAIN): $(BUILD)/plain/%: $(C_DIR)/%
	@mkdir -p $(@D)
	$(without_directives) $(to_read_only)

$(EXAMPLES): $(BUILD)/examples/%: $(C_DIR)/%
	@mkdir -p $(@D)
	$(without_directives) $(to_read_only)

$(OTHER_ROOTS): $(BUILD)/%: $(C_DIR)/%
	@rm -f $@.part
	$(without_directives) > $@.part
	@if sed q $@.part | grep -q '^#!'; then chmod +x $@.part; fi
	@chmod a-w $@.part && $(rename)
