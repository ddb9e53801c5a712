# The same program as one web page: see docs/architecture.md.

WEB := build/web
WEB_PAGE := build/vivarium.html

# Where Debian's wasi-libc keeps its headers and its licences.
WASI_INCLUDE ?= /usr/include/wasm32-wasi
WASI_LICENCE ?= /usr/share/doc/wasi-libc/copyright

WASM_LANGUAGE := --target=wasm32-wasi -nostdlibinc -isystem $(WASI_INCLUDE) \
	$(filter-out -pthread,$(LANGUAGE)) -Isrc/ui/web/posix -include src/ui/web/posix/missing.h \
	-D_WASI_EMULATED_MMAN -D_WASI_EMULATED_SIGNAL
# In wasi-libc, lseek is a macro that uses an extension.
WASM_WARNINGS := $(WARNINGS) -Wno-gnu-statement-expression
WASM_CFLAGS := -O2 -DNDEBUG -fno-math-errno -mbulk-memory -ftls-model=local-exec -msimd128 \
	-mnontrapping-fptoint -msign-ext

# The stack comes first, so that an overflow stops the program and spoils no data. Below 2 GiB,
# JavaScript sees every pointer as a positive number. With -O, clang would look for wasm-opt.
WASM_LINK = clang --target=wasm32-wasi -Wl,--strip-all,--stack-first,-z,stack-size=8388608 \
	-Wl,--max-memory=2147483648 $^ -o $@ -lwasi-emulated-signal

# src/ui/web/ stands in for these, or a page has no use for them. The linker drops what calls them.
DESKTOP_ONLY := src/core/base/files/encoding.c \
	src/core/base/files/save.c src/core/base/interrupt.c src/render/export/png.c \
	src/render/draw/font_backend_sdl.c src/render/draw/font_files.c src/ui/main.c src/ui/sdl/% src/ui/collect/% \
	src/ui/app/export/handout.c src/runner/runner.c src/runner/supervisor.c \
	src/runner/thread_watch.c src/runner/tree/% src/runner/start_folder.c

WEB_OWN := $(call sources,src/ui/web,*.c)
WEB_CORE := $(filter-out $(DESKTOP_ONLY),$(call sources,src/core src/runner src/cli/common,*.c))
WEB_SCREEN := $(filter-out $(DESKTOP_ONLY),$(call sources,src/render src/ui,*.c))
WEB_ASSETS := $(sort $(shell find maps assets/lessons -type f)) assets/catalogue
WEB_SOLVERS := $(patsubst %,$(WEB)/%.wasm,$(notdir $(filter-out %/generate %/judge,$(COMMANDS))))
NODE_MODULES := node_modules/.installed

web_objects = $(patsubst %.c,$(WEB)/%.o,$(1))

.PHONY: web web-tools check-web bench-web lint-web

web-tools:
	@sh scripts/install-packages.sh web
	@for need in clang wasm-ld node npm; do command -v $$need >/dev/null || \
		{ echo "The web page needs $$need: see docs/reference.md." >&2; exit 1; }; done
	@test -d '$(WASI_INCLUDE)' || { echo "The web page needs wasi-libc: see docs/reference.md." >&2; exit 1; }
	@test -e "$$(clang --target=wasm32-wasi -print-libgcc-file-name)" || { echo "The web page needs clang's \
		library for WebAssembly. Debian 12 and Ubuntu 24.04 have it, but Ubuntu 22.04 does not." >&2; exit 1; }
	@$(MAKE) -s $(NODE_MODULES)

web: web-tools
	@$(MAKE) --no-print-directory -j$(JOBS) $(WEB_PAGE)

check-web: web
	@sh scripts/install-packages.sh run browser
	@$(MAKE) --no-print-directory -j$(JOBS) all $(WEB_SOLVERS)
	node --test --test-concurrency=$(JOBS) --test-reporter=spec tests/web/test_*.js

bench-web: web
	@sh scripts/install-packages.sh run browser
	@$(MAKE) --no-print-directory -j$(JOBS) all
	node bench/web.js

# The fields of a struct are in a good order for 64 bits, which need not be the best for 32.
WASM_TIDY := --checks=-clang-analyzer-optin.performance.Padding

lint-web: web-tools
	@echo clang -Werror, for 32 bits; printf '%s\n' $(WEB_CORE) $(WEB_SCREEN) | xargs -P $(JOBS) -n 16 \
		clang -fsyntax-only -Werror $(WASM_LANGUAGE) $(WASM_WARNINGS)
	@echo $(CLANG_TIDY), on src/ui/web; printf '%s\n' $(WEB_OWN) | xargs -P $(JOBS) -I FILE \
		$(CLANG_TIDY) --quiet $(WASM_TIDY) FILE -- $(WASM_LANGUAGE) $(TIDY_FLAGS)
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc

$(NODE_MODULES): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --include=dev
	@touch $@

# To keep the page small, code that neither solves nor paints pixels is compiled for size.
WEB_SMALL := $(filter-out src/ui/web/%,$(call sources,src/ui src/runner src/cli/common \
	src/render/widgets src/core/*/judge src/core/*/task,*.c))
$(call web_objects,$(WEB_SMALL)): WASM_CFLAGS += -Oz

$(WEB)/%.o: %.c
	@mkdir -p $(@D)
	clang $(WASM_LANGUAGE) $(WASM_WARNINGS) $(WASM_CFLAGS) -MMD -MP -c $< -o $@

$(WEB)/vivarium.wasm: $(call web_objects,$(WEB_CORE) $(WEB_SCREEN))
	$(WASM_LINK) -mexec-model=reactor

# Only the tests run these. They are made of the page's own objects.
$(WEB_SOLVERS): $(WEB)/%.wasm: $(call web_objects,src/cli/%.c $(WEB_CORE) \
		src/core/base/files/encoding.c src/ui/web/save.c src/ui/web/posix.c)
	$(WASM_LINK)

$(WEB_PAGE): $(WEB)/vivarium.wasm $(WEB_ASSETS) $(call sources,src/ui/web,*.js) src/ui/web/page.html \
		scripts/pack-web.js packaging/icon.svg LICENSE $(NODE_MODULES)
	@echo node scripts/pack-web.js $@
	@node scripts/pack-web.js $@ $< '$(WASI_LICENCE)' $(WEB_ASSETS)

-include $(patsubst %.c,$(WEB)/%.d,$(call sources,src,*.c))
