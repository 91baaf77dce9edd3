# From C to programs and tests. A root's name says what it is part of.

.PHONY: all programs test check

# macOS hides some of POSIX, such as mkdtemp, without _DARWIN_C_SOURCE.
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -DVERSION='"$(VERSION)"'
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow

# Any makefile but the build's own list of roots may set a flag.
SETTINGS := $(filter-out $(BUILD)/%,$(MAKEFILE_LIST))
# The author's flags, but for those that only the author's compiler may know.
FOR_CLANG = $(CPPFLAGS) $(filter-out -f% -W%,$(CFLAGS))

SOURCES  := $(basename $(filter %.c,$(ROOTS)))
COMMANDS := $(patsubst main-%,%,$(filter main-%,$(SOURCES)))
SUITES   := $(filter test-%,$(SOURCES))
TESTING  := $(filter testing testing-%,$(SOURCES))
FACTS    := $(filter facts-%,$(SOURCES))
FUZZERS  := $(filter fuzz-%,$(SOURCES))
SMALL    := $(filter small-%,$(SOURCES))
MODULES  := $(filter-out main-% test-% $(TESTING) facts-% fuzz-% small-% $(PROGRAMS),$(SOURCES))

built     = $(addprefix $(BUILD)/,$1)
objects   = $(patsubst %,$(BUILD)/obj/%.o,$1)
LIBRARY   = $(if $(MODULES),$(BUILD)/obj/libmodules.a,$(SOURCE_LIST))
# The .list is a prerequisite only so that a program is linked again when a root goes away.
link      = $(CC) $(CFLAGS) $(CHECK_FLAGS) $(LDFLAGS) $(CHECK_LDFLAGS) -o $@.part \
            $(filter %.o,$^) $(filter-out %.o %.list,$^) $(LDLIBS) $1 && $(rename)
cmocka    = $(shell pkg-config --$1 cmocka 2>/dev/null || echo $2)
FOR_TESTS = $(call cmocka,cflags) -D_cmocka_run_group_tests=run_watched_group
run_tests = sh tools/make/run-tests.sh $(BUILD)

INSTALLED = $(or $(COMMANDS),$(SMALL))

programs: ## Start here: build only the commands, which needs no TeX
programs: $(call built,$(INSTALLED)) $(EXAMPLES) $(OTHER_ROOTS)

all: programs $(if $(wildcard prebuilt),,book) ## Writing: the programs and the book (the default)

$(BUILD)/obj/%.o: $(C_DIR)/%.c $(SETTINGS) | $(INCLUDED)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(if $(filter test-% testing%,$*),$(FOR_TESTS)) \
	    $(CFLAGS) $(CHECK_FLAGS) -MMD -MP -MT $@ -MF $(@:.o=.d.part) -c -o $(@:.o=.part) $<
	@mv -f $(@:.o=.d.part) $(@:.o=.d) && mv -f $(@:.o=.part) $@

-include $(wildcard $(BUILD)/obj/*.d)

# From a library the linker takes the first definition of a name, and never looks for a second. So
# we first have it join all the modules, and a main, since a module's own would never be run.
$(BUILD)/obj/libmodules.a: $(call objects,$(MODULES)) $(SOURCE_LIST)
	echo 'int main(void) { return 0; }' | $(CC) $(CFLAGS) -w -r -nostdlib -o $@.part \
	    -x c - -x none $(filter %.o,$^) || \
	    { echo 'No two modules may define one name, and no module may define main.' >&2; false; }
	@rm -f $@.part
	$(AR) rcs $@.part $(filter %.o,$^) && $(rename)

$(call built,$(COMMANDS)): $(BUILD)/%: $(BUILD)/obj/main-%.o $(LIBRARY)
	$(link)
	@$(say) "Built $@"

$(call built,$(PROGRAMS) $(FACTS) $(FUZZERS)): $(BUILD)/%: $(BUILD)/obj/%.o $(LIBRARY)
	$(link)

$(call built,$(SMALL)): $(BUILD)/%: $(BUILD)/obj/%.o
	$(link)

$(call built,$(SUITES)): $(BUILD)/%: $(call objects,% $(TESTING)) $(LIBRARY)
	$(call link,$(call cmocka,libs,-lcmocka))

test: ## Start here: run every test (also: check)
test: programs $(call built,$(SUITES) $(SMALL) $(PROGRAMS) $(FACTS))
	$(run_tests) $(SUITES) $(SHELL_SUITES)

check: test

run-test-%: $(BUILD)/test-% programs
	$(run_tests) test-$*
