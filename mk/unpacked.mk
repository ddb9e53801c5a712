# Builds against the packages that scripts/unpack-packages.sh put under build/packages.

UNPACKED := build/packages
MULTIARCH := $(shell $(CC) -print-multiarch)
UNPACKED_LIB := $(UNPACKED)/usr/lib/$(MULTIARCH)

PKG_CONFIG := $(UNPACKED)/pkg-config
override CPPFLAGS += -isystem $(UNPACKED)/usr/include -isystem $(UNPACKED)/usr/include/$(MULTIARCH) \
	-DUNPACKED_ROOT='"$(CURDIR)/$(UNPACKED)"'

# The old kind of run path, because it also serves the libraries' own libraries. PulseAudio, which
# SDL needs, overrides it to look for its other half in /usr/lib: so that half is loaded first.
UNPACKED_LIBS := -L$(UNPACKED_LIB) -Wl,--disable-new-dtags \
	-Wl,-rpath,'$(CURDIR)/$(UNPACKED_LIB)' -Wl,-rpath,'$(CURDIR)/$(UNPACKED_LIB)/pulseaudio' \
	-Wl,--no-as-needed $(wildcard $(UNPACKED_LIB)/pulseaudio/libpulsecommon*.so) -Wl,--as-needed

# `make install` copies the libraries there.
INSTALLED_LIBS := -Wl,-rpath,'$$ORIGIN/../lib/vivarium'

# It may have been compiled before there were fonts here.
$(BUILD)/src/render/draw/font_files.o: $(PKG_CONFIG)
.DEFAULT_GOAL := all
