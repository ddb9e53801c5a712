# Checks for other systems and processors. PORTS='arm macos' picks some of them:
#   arm          judges static commands under QEMU
#   macos        compiles every file with `zig cc`, and links the commands
#   sdl2-compat  runs the tests of the real window with that library
#   wayland      works the window at scale 2, in Weston
#   package      runs lintian on the .deb

ALL_PORTS := arm macos sdl2-compat wayland package

.PHONY: check-ports port-tools compile-all

port-tools:
	@sh scripts/install-port-tools.sh $(or $(PORTS),$(ALL_PORTS))

# A check that was asked for by name fails without its tools. Otherwise it is skipped.
check-ports: $(PROGRAMS)
	@MAKE='$(MAKE) -s -j$(JOBS)' MAY_SKIP=$(if $(PORTS),no,yes) \
		sh scripts/check-ports.sh $(or $(PORTS),$(ALL_PORTS))

# For a system whose libraries are not here: links the commands, and compiles the rest.
compile-all: $(COMMANDS) $(call objects,$(C_FILES))
