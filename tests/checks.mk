# The checks that are this project's own. tools/make/checks.mk has the general ones.

.PHONY: same-editions copies layers lint-scripts lint-web
.PHONY: test-web test-grid test-reader test-build distcheck

# The commands and the benchmark again, with the tests' clock in place of the real one.
PRETENDING = $(patsubst %,$(BUILD)/pretending/%,$(COMMANDS) bench)
test run-test-terminal: $(PRETENDING)
$(foreach name,$(COMMANDS),$(eval $(BUILD)/pretending/$(name): $(call objects,main-$(name))))
$(BUILD)/pretending/bench: $(call objects,bench)
$(PRETENDING): $(call objects,testing-clock) $(LIBRARY)
	@mkdir -p $(@D)
	$(link)

$(call built,$(FUZZERS)): $(call objects,testing-clock)
$(BUILD)/faulty-suite: $(call objects,testing testing-groups)
$(BUILD)/faulty-suite: override LDLIBS += $(call cmocka,libs,-lcmocka)

lint: layers lint-scripts lint-web

layers: $(call objects,$(MODULES) $(COMMANDS:%=main-%) $(FACTS) bench worksheet-input)
	nm -A -P -g $^ | awk -v homes='$(HOMES)' -f tests/layers.awk

# Check that `make picture` has left nothing in doc/ stale, and that the short programs are clean,
# and short enough to read at a sitting. The PDFs are compared as pictures, since two builds of TeX
# may write the same page in other bytes.
stale = { echo "$1 is stale: run make picture"; exit 1; }
copies: ## Checking: fail if make picture is due
copies: $(SHIPPED) $(BUILD)/book.pdf
	for file in $(DOWNLOADS); do \
	    cmp $(BUILD)/$$file doc/$$file || $(call stale,doc/$$file); \
	done
	$(CC) -std=c11 -pedantic-errors $(WARNINGS) -Werror -fsyntax-only $(SHORT)
	awk 'FNR == 331 { print FILENAME " has over 330 lines"; bad = 1 } END { exit bad }' $(SHORT)
	pdftoppm -gray -r 60 $(BUILD)/book.pdf > $(BUILD)/book.pgm
	test -s $(BUILD)/book.pgm
	pdftoppm -gray -r 60 doc/$(PACKAGE).pdf | cmp -s - $(BUILD)/book.pgm || \
	    $(call stale,doc/$(PACKAGE).pdf)

SHELL_SCRIPTS = .ci/run tools/make/*.sh tests/*.sh tests/*/*.sh
# No formatter wraps these.
WRAPPED_BY_HAND = $(SHELL_SCRIPTS) tools/*/*.awk tests/*.awk Makefile tools/*/*.mk tests/*.mk \
                  README.md doc/*.md tools/README.md

lint-scripts:
	shellcheck -x $(SHELL_SCRIPTS)
	shfmt -d $(SHELL_SCRIPTS)
	awk -f tests/columns.awk $(WRAPPED_BY_HAND)

test-grid: ## Checking: compare the methods on every boss, down to damage 0
test-grid: $(BUILD)/test-duel-methods
	LEAST_DAMAGE=0 PATIENCE=6000 $(run_tests) test-duel-methods

test-reader: ## Checking: do all that the book tells a reader to, with the files in doc/
test-reader: $(TEX)/book-facts.tex programs
	$(run_tests) tests/reader.sh

test-build: ## Checking: edit and break a copy of the project, and start a new one
test-build: $(addprefix test-build-,editing authoring compiling guards starting tangling)
test-build-editing: book
test-build-tangling: $(PLAIN)
test-build-%:
	sh tests/build/$*.sh $(BUILD)

distcheck: dist ## Releasing: prove that the archive builds and installs with only make and cc
	sh tests/distcheck.sh $(BUILD)/$(RELEASE).tar.gz

# The tools that check the scripts come from npm, at the versions in the lock file.
NODE_TOOLS = $(BUILD)/node/node_modules
with_tools = NODE_PATH="$(abspath $(NODE_TOOLS))"

$(NODE_TOOLS)/.package-lock.json: tests/web/package.json tests/web/package-lock.json
	mkdir -p $(BUILD)/node
	cp $^ $(BUILD)/node
	cd $(BUILD)/node && npm ci --ignore-scripts --no-audit --no-fund
	touch $@

same-editions: web
	BUILD=$(BUILD) pandoc --lua-filter tests/build/editions.lua --from markdown </dev/null

in_browser = BROWSER_TO_TEST=$1 BUILD=$(BUILD) $(with_tools) \
    node --test-reporter=spec tests/web/all.js

test-web: ## Checking: drive the web edition in Chromium and Firefox
test-web: same-editions programs $(call built,$(SMALL)) $(NODE_TOOLS)/.package-lock.json
	$(call in_browser,firefox) > $(BUILD)/test-firefox.log 2>&1 & \
	echo 'In Chromium:'; $(call in_browser,chromium); chromium=$$?; \
	echo 'In Firefox:'; wait $$!; firefox=$$?; cat $(BUILD)/test-firefox.log; \
	[ $$chromium = 0 ] && [ $$firefox = 0 ]

lint-web: ## Checking: the part of lint that reads JavaScript, CSS and Lua
lint-web: $(NODE_TOOLS)/.package-lock.json
	$(NODE_TOOLS)/.bin/prettier --log-level warn \
	    --check '{doc/web,tools/html,tests/web}/*.{js,ts,css}'
	$(NODE_TOOLS)/.bin/tsc --project doc/web/tsconfig.json
	$(with_tools) $(NODE_TOOLS)/.bin/eslint --config tests/web/eslint.config.js \
	    --max-warnings 0 doc/web tools/html tests/web
	luacheck --quiet --no-color --std lua53 --read-globals pandoc --max-line-length 100 \
	    -- tools/html doc/web tests/build
