# The web edition: one flat folder of pages, pictures, fonts, scripts and engines.

.PHONY: web

override SITE = $(BUILD)/web
site = $(addprefix $(SITE)/,$1)

# A root web-NAME.c is an engine. It may use any module whose file is not NATIVE_ONLY.
ENGINES  := $(filter web-%,$(MODULES))
is_native = $(filter $(NATIVE_ONLY),$(call home_of,$1))
PORTABLE := $(foreach name,$(filter-out web-%,$(MODULES)),$(if $(call is_native,$(name)),,$(name)))
WASM_CC   = clang --target=wasm32-wasi -O2 -msimd128
# Flags for the processor, for threads and for speed do not carry over to WebAssembly.
FOR_WASM  = $(filter-out -m% -p% -O% -g%,$(FOR_CLANG))
WASM_LINK = -mexec-model=reactor -s -Wl,--export-dynamic,--export=malloc,--export=free \
            -Wl,--stack-first,-z,stack-size=8388608
wasm      = $(patsubst %,$(BUILD)/wasm/%.o,$1)

PICTURES := $(filter-out %-parts,$(basename $(notdir $(FIGURES))))
COPIED   := $(wildcard tools/html/*.js tools/html/*.css doc/web/*.js doc/web/*.css)
FROM_BUILD = $(call built,$(VOLUMES:=.pdf) $(DOWNLOADS))
FONTS     = texgyrepagella-regular texgyrepagella-italic texgyrepagella-bold texgyrepagella-math \
            lmmono10-regular lmmonoslant10-regular
# A font keeps the characters that the pages use, and those that a script or a browser may come to:
# ASCII, arrows, and in mathematics the root sign and the italic forms of the letters.
ALSO_KEPT = 20-7e,a0,2190-2193$(if $(findstring math,$*),$(SYMBOLS))
SYMBOLS   = ,210e,221a,1d434-1d467,1d6e2-1d71b

# Once the site is made, any copy whose source has gone is removed.
web: ## Writing: the web edition
web: $(call site,index.html finder-entries.js $(notdir $(COPIED) $(FROM_BUILD))) \
     $(call site,$(ENGINES:=.js) $(FONTS:=.woff2))
	@for file in $(addprefix $(SITE)/*.,js css c txt pdf); do \
	    case ' $^ ' in *" $$file "*) continue ;; esac; \
	    rm -f "$$file"; \
	done
	@$(say) "The web edition begins at $(SITE)/index.html"

$(SITE):
	@mkdir -p $@

$(call wasm,$(ENGINES) $(PORTABLE)): $(BUILD)/wasm/%.o: $(C_DIR)/%.c $(INCLUDED) $(SETTINGS) \
        tools/make/web.mk
	@mkdir -p $(@D)
	$(WASM_CC) $(LANGUAGE) $(WARNINGS) $(FOR_WASM) -c -o $@.part $< && $(rename)

$(ENGINES:%=$(BUILD)/wasm/%.wasm): %.wasm: %.o $(call wasm,$(PORTABLE))
	$(WASM_CC) $(WASM_LINK) -o $@.part $^ && $(rename)

# A page that is opened as a file can load a script, but not a binary.
$(call site,$(ENGINES:=.js)): $(SITE)/%.js: $(BUILD)/wasm/%.wasm | $(SITE)
	{ printf 'const ENGINE_BASE64 = "'; base64 < $< | tr -d '\n'; echo '";'; } $(to_target)

# The search's library and its entries are one script, which is loaded when the box is first used.
$(SITE)/finder-entries.js: $(SITE)/index.html
	grep -v sourceMappingURL "$${LUNR:-/usr/share/javascript/lunr/lunr.min.js}" > $@.part
	printf 'const FINDER_ENTRIES = "' >> $@.part
	gzip -9n < $(TEX)/finder-entries.json | base64 | tr -d '\n' >> $@.part
	echo '";' >> $@.part
	@$(rename)

copy_to_site = $(SITE)/$(notdir $1): $1 | $(SITE); cat $$< $$(to_target)
$(foreach file,$(COPIED) $(FROM_BUILD),$(eval $(call copy_to_site,$(file))))

$(TEX)/characters.txt: $(SITE)/index.html $(COPIED) tools/make/web.mk
	cat $(SITE)/*.html $(COPIED) | tr -d '\000-\177' $(to_target)

$(call site,$(FONTS:=.woff2)): $(SITE)/%.woff2: $(TEX)/characters.txt
	hb-subset --text-file=$< --unicodes+=$(ALSO_KEPT) --layout-features+=smcp \
	    --no-hinting --name-IDs='*' --output-file=$(TEX)/$*-subset.otf "$$(kpsewhich $*.otf)"
	woff2_compress $(TEX)/$*-subset.otf >/dev/null 2>&1
	@mv -f $(TEX)/$*-subset.woff2 $@

# One file stands for all the pictures, and one page for all the pages. Each is removed first, and
# written last.
$(TEX)/pictures-drawn: $(TEX)/book-facts.tex $(TEX)/preamble.fmt $(FIGURES) \
        tools/make/pictures.sh $(SITE)/book.css
	@rm -f $@ $(SITE)/*.svg
	sh tools/make/pictures.sh $(TEX) $(SITE) $(PICTURES)
	@touch $@

$(SITE)/index.html: $(VOLUMES:%=$(BUILD)/%.pdf) $(TEX)/pictures-drawn $(EXAMPLES) \
                    $(wildcard tools/html/*.lua tools/html/*.html doc/web/*.html doc/web/*.lua)
	@rm -f $@ $(SITE)/*.html $(SITE)/image-*
	TEX=$(TEX) SITE=$(SITE) EXAMPLES=$(BUILD)/examples VOLUMES='$(VOLUMES)' \
	    DOWNLOADS='$(DOWNLOADS)' SHEETS='$(notdir $(filter %.css,$(COPIED)))' \
	    pandoc --fail-if-warnings --lua-filter tools/html/site.lua \
	    --from markdown --to plain </dev/null >/dev/null
	@$(rename)
