# Installing, and the release archive. The archive is the sources plus a
# folder, prebuilt/, of what noweb, TeX and the web edition's tools make from them.

.PHONY: install uninstall dist

prefix  = /usr/local
PREFIX ?= $(prefix)
TOP     = $(call at_home,$(DESTDIR))$(call at_home,$(PREFIX))
BINDIR  = $(TOP)/bin
MANDIR  = $(TOP)/share/man/man1
DOCDIR  = $(TOP)/share/doc/$(PACKAGE)
PDFS    = $(VOLUMES:=.pdf)
MANUALS = $(notdir $(MAN_PAGES))
RELEASE = $(PACKAGE)-$(VERSION)
STAGE   = $(BUILD)/$(RELEASE)

$(BUILD)/%.1: doc/%.1 Makefile
	sed '1s/"$$/ $(VERSION)"/' $< > $@

# The PDFs and the web edition are installed if they exist, or are being made by this same command.
install: programs $(call built,$(MANUALS)) $(filter all book web,$(GOALS)) ## Releasing: install under PREFIX (/usr/local); DESTDIR is honoured
	umask 022 && mkdir -p "$(BINDIR)" $(if $(MANUALS),"$(MANDIR)")
	install -m 755 $(call built,$(COMMANDS)) "$(BINDIR)"
	$(if $(MANUALS),install -m 644 $(call built,$(MANUALS)) "$(MANDIR)")
	for pdf in $(PDFS:%=prebuilt/%) $(call built,$(PDFS)); do \
	    [ ! -f $$pdf ] || { umask 022 && mkdir -p "$(DOCDIR)" && \
	                        install -m 644 $$pdf "$(DOCDIR)"; } || exit; \
	done
	for site in prebuilt/web $(SITE); do \
	    [ ! -f $$site/index.html ] || { rm -rf "$(DOCDIR)/web" && umask 022 && mkdir -p "$(DOCDIR)/web" && \
	                                    install -m 644 $$site/* "$(DOCDIR)/web"; } || exit; \
	done
	@$(say) "Installed $(COMMANDS) in $(BINDIR)"

uninstall: ## Releasing: remove what install put there
	rm -f $(COMMANDS:%="$(BINDIR)/%") $(MANUALS:%="$(MANDIR)/%") $(PDFS:%="$(DOCDIR)/%")
	rm -rf "$(DOCDIR)/web"
	[ ! -d "$(DOCDIR)" ] || rmdir "$(DOCDIR)"

dist: $(PLAIN) $(EXAMPLES) book web ## Releasing: write an archive that builds without noweb or TeX
	rm -rf $(STAGE)
	mkdir -p $(STAGE)/prebuilt/c $(STAGE)/build
	cp -R Makefile README.md $(CHAPTERS) $(wildcard src tests .ci) doc tools .clang-* $(STAGE)
	cp $(PLAIN) $(EXAMPLES) $(STAGE)/prebuilt/c
	cp -R $(call built,$(PDFS)) $(SITE) $(STAGE)/prebuilt
	cd $(BUILD) && tar -czf $(RELEASE).tar.gz $(RELEASE)
	rm -rf $(STAGE)
	@$(say) "Wrote $(STAGE).tar.gz"
