# Installing and packaging: see docs/reference.md.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*VIVARIUM_VERSION "\(.*\)"/\1/p' src/core/base/common.h)

# A leading ~ is left to us by shells such as dash and zsh.
prefix = $(if $(filter ~/%,$(firstword $(PREFIX))),$(HOME)$(patsubst ~/%,/%,$(PREFIX)),$(PREFIX))

# The installed programs are the same objects, linked with names.c as it is when installed. They
# lie in a folder that `make` made, so that `sudo make install` leaves nothing hard to remove.
INSTALLED := $(BUILD)/installed-
GENERIC_NAMES := puzzle generate judge
SOLVERS := $(addprefix $(INSTALLED),$(filter-out $(GENERIC_NAMES),$(notdir $(COMMANDS))))
TOOLS := $(addprefix $(INSTALLED)vivarium-,$(GENERIC_NAMES))
INSTALLED_PROGRAMS := $(SOLVERS) $(TOOLS) $(INSTALLED)vivarium

.PHONY: install uninstall check-install dist deb need-sdl $(INSTALLED)names.o

# Phony, because PREFIX may have changed.
$(INSTALLED)names.o: src/cli/common/names.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) \
		-DINSTALLED_DATA='"$(prefix)/share/vivarium"' -c $< -o $@

$(SOLVERS): $(INSTALLED)%: $(BUILD)/src/cli/%.o $(INSTALLED)names.o $(CORE)
	$(LINK)

$(TOOLS): $(INSTALLED)vivarium-%: $(BUILD)/src/cli/%.o $(INSTALLED)names.o $(CORE)
	$(LINK)

$(INSTALLED)vivarium: $(BUILD)/src/ui/main.o $(INSTALLED)names.o $(SCREEN) $(CORE)
	$(LINK) $(INSTALLED_LIBS) $(SDL_LIBS)

need-sdl:
	@echo "No SDL2, SDL2_ttf, libpng, GLib or libunibreak here, which the visualizer needs. 'make run' installs them." >&2
	@exit 1

install: $(if $(SDL),$(INSTALLED_PROGRAMS) $(THREAD_LIBRARY),need-sdl)
install uninstall:
	@sh scripts/install.sh $@ '$(DESTDIR)' '$(prefix)' '$(THREAD_LIBRARY)' $(INSTALLED_PROGRAMS)

check-install:
	@MAKE='$(MAKE)' sh scripts/check-install.sh

dist:
	@test -e .git || { echo "'make dist' packs the last commit, so it needs a git clone." >&2; exit 1; }
	@git diff --quiet HEAD || echo "Changes that are not committed are left out." >&2
	@mkdir -p build
	git archive --prefix=vivarium-$(VERSION)/ -o build/vivarium-$(VERSION).tar.gz HEAD

deb:
	@sh scripts/install-packages.sh run deb
	@rm -rf build/deb
	@$(MAKE) --no-print-directory -j$(JOBS) install DESTDIR=build/deb/debian/vivarium PREFIX=/usr
	@sh scripts/pack-deb.sh $(VERSION)
