# Installing, and the release archive. The archive is the sources plus a
# folder, prebuilt/, of what noweb, TeX and the web edition's tools make from them.

.PHONY: install uninstall dist archive

prefix  = /usr/local
PREFIX ?= $(prefix)
TOP     = $(call at_home,$(DESTDIR))$(call at_home,$(PREFIX))
BINDIR  = $(TOP)/bin
MANDIR  = $(TOP)/share/man/man1
DOCDIR  = $(TOP)/share/doc/$(PACKAGE)
bin_dir = $(call quoted,$(BINDIR))
man_dir = $(call quoted,$(MANDIR))
doc_dir = $(call quoted,$(DOCDIR))
PDFS    = $(VOLUMES:=.pdf)
MANUALS = $(notdir $(MAN_PAGES))
RELEASE = $(PACKAGE)-$(VERSION)
override STAGE = $(BUILD)/$(RELEASE)

$(BUILD)/%.1: doc/%.1 Makefile
	sed '1s/"$$/ $(VERSION)"/' $< $(to_target)

# The PDFs and the web edition are installed if they have been built, and are first brought up to
# date. Those that came with a release are installed first, so that newer ones take their place.
MADE = $(filter all book web,$(GOALS)) $(wildcard $(call built,$(PDFS))) \
       $(if $(wildcard $(SITE)/index.html),web)

# The names of the web edition's files change with the book, so the installed folder has a list of
# those that are ours.
remove_site = [ ! -f $(doc_dir)/web/.installed ] || ( \
    cd $(doc_dir)/web && \
    while read -r file; do rm -f "./$$file"; done < .installed && \
    rm .installed)

install: ## Releasing: install under PREFIX (/usr/local); DESTDIR is honoured
install: programs $(call built,$(MANUALS)) $(MADE)
	umask 022 && mkdir -p $(bin_dir) $(if $(MANUALS),$(man_dir))
	$(if $(INSTALLED),install -m 755 $(call built,$(INSTALLED)) $(bin_dir))
	$(if $(MANUALS),install -m 644 $(call built,$(MANUALS)) $(man_dir))
	for pdf in $(if $(AS_RELEASED),$(PDFS:%=prebuilt/%)) $(call built,$(PDFS)); do \
	    [ -f $$pdf ] || continue; \
	    umask 022 && mkdir -p $(doc_dir) && install -m 644 $$pdf $(doc_dir) || exit; \
	done
	for site in $(if $(AS_RELEASED),prebuilt/web) $(SITE); do \
	    [ -f $$site/index.html ] || continue; \
	    $(remove_site) || exit; \
	    umask 022 && mkdir -p $(doc_dir)/web || exit; \
	    ls $$site > $(doc_dir)/web/.installed || exit; \
	    install -m 644 $$site/* $(doc_dir)/web || exit; \
	done
	@$(say) "Installed $(INSTALLED) in" $(bin_dir)

uninstall: ## Releasing: remove what install put there
	rm -f $(foreach name,$(INSTALLED),$(bin_dir)/$(name))
	rm -f $(foreach name,$(MANUALS),$(man_dir)/$(name))
	rm -f $(foreach name,$(PDFS),$(doc_dir)/$(name))
	$(remove_site)
	rmdir $(doc_dir)/web $(doc_dir) 2>/dev/null || :

# Nothing that an earlier build has left, or that anybody has edited since, gets into an archive.
dist: ## Releasing: write an archive that builds without noweb or TeX
	rm -rf $(BUILD)/stage
	$(MAKE) archive BUILD=$(BUILD)/stage
	mv -f $(BUILD)/stage/$(RELEASE).tar.gz $(BUILD)
	rm -rf $(BUILD)/stage
	@$(say) "Wrote $(BUILD)/$(RELEASE).tar.gz"

# What the build reads is shipped even if git does not know of it yet. The compiler has listed each
# header on a line that ends with a colon, and LaTeX has listed its pictures.
READ = $(SOURCE_FILES) $(SETTINGS) $(FRAME) $(FIGURES) $(BIBS) $(MAN_PAGES) \
       $(DOWNLOADS:%=doc/%) $(COPIED) $(wildcard doc/web/*.html doc/web/*.lua tools/weave/*.sty)

archive: $(PLAIN) programs book web
	mkdir -p $(STAGE)/build $(STAGE)/prebuilt/c
	sh tools/make/shipped.sh > $(STAGE).list
	printf '%s\n' $(READ) | cat - $(VOLUMES:%=$(TEX)/%-inputs.list) >> $(STAGE).list
	sed -n '\|^$(BUILD)/|d; s/:$$//p' $(BUILD)/obj/*.d >> $(STAGE).list 2>/dev/null || :
	sort -u $(STAGE).list | while IFS= read -r file; do \
	    case $$file in /* | ../*) continue ;; esac; \
	    if [ -f "$$file" ] || [ -L "$$file" ]; then printf '%s\0' "$$file"; fi; \
	done | tar -cf - --null -T - | tar -xf - -C $(STAGE)
	cp $(PLAIN) $(STAGE)/prebuilt/c
	cp -R $(call built,$(PDFS)) $(SITE) $(STAGE)/prebuilt
	$(sum_of_sources) > $(STAGE)/prebuilt/checksum
	tar -czf $(STAGE).tar.gz -C $(BUILD) $(RELEASE)
