# Checks for other systems and processors: see docs/architecture.md. PORTS picks some of them.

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
