# Checks beyond `make test`. Those that need other flags build in a folder of
# their own under $(BUILD), with CHECK_FLAGS after the author's CFLAGS.

.PHONY: lint sanitize coverage fuzz fuzzers

SANITIZERS   = -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_SECONDS = 60
MAN_PAGES    = $(wildcard doc/*.1)
PLAIN_C      = $(filter %.c,$(PLAIN))

# The linters pay no heed to #line, so they read plain/, and we translate the places that they name.
in_source = > $(BUILD)/plain/$(@F).said 2>&1; status=$$?; \
    awk -v tangled=$(C_DIR) -f tools/make/source-lines.awk $(BUILD)/plain/$(@F).said >&2; \
    rm $(BUILD)/plain/$(@F).said; exit $$status

lint: $(PLAIN) $(PLAIN_C:.c=.tidy) ## Checking: the format, types and style of all the code
	clang-format --style=file:.clang-format --dry-run --Werror \
	    $(filter %.c %.h,$(PLAIN)) $(in_source)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(call cmocka,cflags) $(CFLAGS) -Werror \
	    -fsyntax-only $(SOURCES:%=$(C_DIR)/%.c)
	$(if $(MAN_PAGES),mandoc -Tlint -Wwarning $(MAN_PAGES))

$(BUILD)/plain/%.tidy: $(BUILD)/plain/%.c $(filter-out %.c,$(PLAIN)) .clang-tidy $(SETTINGS)
	clang-tidy --quiet --config-file=.clang-tidy $< -- \
	    $(LANGUAGE) $(FOR_CLANG) $(call cmocka,cflags) -fno-caret-diagnostics $(in_source)
	@touch $@

sanitize: ## Checking: run the tests under AddressSanitizer and UBSan
	SANITIZED=1 $(MAKE) test BUILD=$(BUILD)/sanitize CHECK_FLAGS='-O1 -g $(SANITIZERS)'

coverage: ## Checking: run the tests, and report the lines covered in each .nw file
	@rm -f $(BUILD)/coverage/obj/*.gcda
	$(MAKE) test BUILD=$(BUILD)/coverage CC=gcc CHECK_FLAGS='-O0 --coverage'
	gcov --stdout $(patsubst %,$(BUILD)/coverage/obj/%.o,$(MODULES) $(COMMANDS:%=main-%)) | \
	    awk -v missed=$(BUILD)/coverage/missed.txt -f tools/make/coverage.awk

fuzz: ## Checking: run each libFuzzer target for FUZZ_SECONDS
	$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC=clang CHECK_LDFLAGS=-fsanitize=fuzzer \
	    CHECK_FLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)'

fuzzers: $(FUZZERS:%=run-%)

run-fuzz-%: $(BUILD)/fuzz-% $(EXAMPLES)
	@mkdir -p $<.corpus $(BUILD)/examples
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -timeout=20 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=$<- $<.corpus $(BUILD)/examples
