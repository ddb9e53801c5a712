# Vivarium. `make run` and `make test` install what they need; plain `make` installs nothing.
# Written for GNU make 3.81, which is what macOS has.

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
CLANG_FORMAT ?= clang-format
# Homebrew keeps llvm's programs off the PATH.
CLANG_TIDY ?= $(firstword $(wildcard $(addsuffix /opt/llvm/bin/clang-tidy,$(shell brew --prefix 2>/dev/null))) clang-tidy)
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Objects go to BUILD and programs to BIN; the checking builds below set both.
BUILD ?= build/default
BIN ?= .

# The system that the programs are for.
SYSTEM := $(shell uname)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wcast-qual -Wwrite-strings -Wundef -Wvla
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -pthread -Isrc
SANITIZERS := -UNDEBUG -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# What `make run` unpacked under build/ for a user with no root, if anything.
ifneq ($(wildcard build/packages/pkg-config),)
include mk/unpacked.mk
endif

# Other people's headers are system headers: their warnings are not ours to fix.
have = $(shell $(PKG_CONFIG) --exists $(1) 2>/dev/null && echo $(1))
cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null) $(UNPACKED_LIBS)

SDL := $(call have,sdl2 SDL2_ttf libpng glib-2.0 libunibreak)
FONTCONFIG := $(call have,fontconfig)
CGIF := $(call have,cgif)
FRIBIDI := $(call have,fribidi)
SDL_CFLAGS := $(call cflags,$(SDL) $(FONTCONFIG) $(CGIF) $(FRIBIDI)) \
	$(if $(FONTCONFIG),-DHAVE_FONTCONFIG) $(if $(CGIF),-DHAVE_CGIF) $(if $(FRIBIDI),-DHAVE_FRIBIDI)
SDL_LIBS := $(call libs,$(SDL) $(FONTCONFIG) $(CGIF) $(FRIBIDI)) -lm
TEST_CFLAGS := -Itests $(SDL_CFLAGS) $(call cflags,cmocka)

sources = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

CORE := $(BUILD)/libcore.a
SCREEN := $(BUILD)/libscreen.a
COMMANDS := $(patsubst src/cli/%.c,$(BIN)/%,$(wildcard src/cli/*.c))
THREAD_LIBRARY := $(if $(filter Linux,$(SYSTEM)),$(BIN)/libvivarium-threads.so)
PROGRAMS := $(COMMANDS) $(THREAD_LIBRARY) $(if $(SDL),$(BIN)/visualizer)
TESTS := $(patsubst %.c,$(BUILD)/%,$(call sources,tests,test_*.c))
CONFORMANCE := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/conformance/*.c))
FAULTY := $(BUILD)/tests/faulty/faulty
THREADED := $(if $(THREAD_LIBRARY),$(BUILD)/tests/faulty/threaded)
PLANTED := $(patsubst tests/planted/test_%.c,$(BUILD)/tests/planted/%,$(wildcard tests/planted/test_*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(wildcard bench/*.c))
C_FILES := $(filter-out src/ui/web/% $(if $(THREAD_LIBRARY),,src/preload/% %/threaded.c),$(call sources,src tests bench,*.c))

.PHONY: screenshots fuzz
.PHONY: all run test check conformance bench lint format sanitize sanitize-threads clean fclean re
.DELETE_ON_ERROR:

all: $(PROGRAMS)
ifeq ($(SDL),)
	@echo "No SDL2, SDL2_ttf, libpng, GLib or libunibreak here, so the visualizer was left out. 'make run' installs them."
endif

# A second make, because the first one looked for the libraries before they were installed.
run:
	@sh scripts/install-packages.sh run
	@$(MAKE) --no-print-directory -j$(JOBS) all
	@sh scripts/run-diamond.sh

test:
	@sh scripts/install-packages.sh run test
	@$(MAKE) --no-print-directory -j$(JOBS) check

RUN_TESTS = VIVARIUM_BIN='$(BIN)' VIVARIUM_DATA='$(DATA)' VIVARIUM_FAULTY='$(abspath $(FAULTY))' \
	VIVARIUM_PLANTED='$(abspath $(BUILD))/tests/planted' sh scripts/run-tests.sh

check: $(PROGRAMS) $(TESTS) $(FAULTY) $(THREADED)
	@$(RUN_TESTS) $(JOBS) $(TESTS)

# This test also reads the public lem-in maps, if it is given them.
LINKS_TEST := $(if $(SDL),$(BUILD)/tests/render/test_lemin_links)

conformance: $(COMMANDS) $(CONFORMANCE) $(LINKS_TEST)
	@test -d '$(DATA)' || { echo "usage: make conformance DATA=DIR (see docs/architecture.md)"; exit 2; }
	@$(RUN_TESTS) $(JOBS) $(CONFORMANCE) $(LINKS_TEST)

bench: $(PROGRAMS) $(BENCHES)
	@$(RUN_TESTS) 1 $(BENCHES)

sanitize:
	@LSAN_OPTIONS='suppressions="$(CURDIR)/tests/support/leaks.supp":print_suppressions=0' \
		$(MAKE) --no-print-directory -j$(JOBS) BUILD=build/sanitize BIN=build/sanitize \
		CFLAGS='-O1 -g $(SANITIZERS)' check

# ThreadSanitizer cannot share a build with AddressSanitizer. These tests are those with threads:
# the jigsaw, fillit's passes, Movhex's batches, the window's loader and student's program, and saving.
THREAD_TESTS := core/jigsaw/test_parse core/jigsaw/test_threads core/jigsaw/test_replay \
	cli/test_puzzle core/fillit/test_strategies core/movhex/test_methods \
	ui/test_loader ui/test_program core/base/test_save

sanitize-threads:
	@TSAN_OPTIONS=halt_on_error=1 $(MAKE) --no-print-directory -j$(JOBS) BUILD=build/threads \
		BIN=build/threads CFLAGS='-O1 -g -UNDEBUG -fsanitize=thread' \
		PROGRAMS='build/threads/puzzle build/threads/generate' \
		TESTS='$(THREAD_TESTS:%=build/threads/tests/%)' check

FUZZ_SECONDS ?= 300
FUZZ_SEED ?= 0

# Of the visualizer only the lesson's parser is fuzzed, so the rest comes from the plain build.
fuzz: $(SCREEN) $(COMMANDS)
	@$(MAKE) --no-print-directory -j$(JOBS) BUILD=build/fuzz CC=clang \
		CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' PLAIN=$(SCREEN) build/fuzz/fuzzer
	@VIVARIUM_BIN='$(BIN)' sh scripts/fuzz.sh build/fuzz $(FUZZ_SECONDS) $(FUZZ_SEED) $(FUZZ_TARGETS)

screenshots: all
	sh scripts/screenshots.sh

# The analyser's usual budget for each function would take half of CI's time.
TIDY_FLAGS := -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=50000

# Some warnings need the optimiser. CI gets those from its build of the tests, so it checks only the syntax here.
GCC_CHECK ?= -O2

lint: lint-web
	@echo $(CLANG_FORMAT); $(CLANG_FORMAT) --dry-run --Werror $(call sources,src tests bench,*.[ch])
	sh scripts/check-layers.sh
	@echo gcc -Werror; $(MAKE) -s -k -j$(JOBS) BUILD=build/gcc CC=gcc CFLAGS='$(GCC_CHECK) -Werror' \
		$(patsubst %.c,build/gcc/%.o,$(C_FILES))
	@echo clang -Werror; printf '%s\n' $(C_FILES) | xargs -P $(JOBS) -n 16 \
		clang -fsyntax-only -Werror $(LANGUAGE) $(WARNINGS) $(TEST_CFLAGS)
	@echo $(CLANG_TIDY); printf '%s\n' $(C_FILES) | xargs -P $(JOBS) -I FILE \
		$(CLANG_TIDY) --quiet FILE -- $(LANGUAGE) $(TEST_CFLAGS) $(TIDY_FLAGS)

format:
	@$(CLANG_FORMAT) -i $(call sources,src tests bench,*.[ch])
	@test ! -e $(NODE_MODULES) || node_modules/.bin/biome check --write

clean:
	rm -rf build

fclean: clean
	rm -rf $(COMMANDS) $(THREAD_LIBRARY) $(BIN)/visualizer node_modules

re: fclean
	@$(MAKE) --no-print-directory all

# assert() is off in what users run. The checking builds turn it on again, with -UNDEBUG.
$(BUILD)/src/%.o: NO_ASSERT := -DNDEBUG
$(BUILD)/src/render/%.o $(BUILD)/src/ui/%.o: PART_CFLAGS := $(SDL_CFLAGS) -fno-math-errno
$(BUILD)/bench/frames.o: PART_CFLAGS := $(SDL_CFLAGS)
$(BUILD)/tests/%.o: PART_CFLAGS := $(TEST_CFLAGS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(NO_ASSERT) $(PART_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(CORE): $(call objects,$(call sources,src/core src/runner src/cli/common src/cli/judge src/cli/class,*.c))
$(SCREEN): $(call objects,$(filter-out src/ui/main.c,$(filter src/render/% src/ui/%,$(C_FILES))))
$(BUILD)/libtests.a: $(call objects,$(call sources,tests/support,*.c) tests/planted/harness.c)
$(BUILD)/libbench.a: $(call objects,$(wildcard bench/support/*.c))
$(CORE) $(SCREEN) $(BUILD)/libtests.a $(BUILD)/libbench.a:
	@rm -f $@
	@$(AR) qcs $@ $^

# iconv is part of the C library on Linux, and a library of its own on macOS.
ICONV := $(if $(filter Darwin,$(SYSTEM)),-liconv)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS) $^ -o $@ $(ICONV)

$(COMMANDS): $(BIN)/%: $(BUILD)/src/cli/%.o $(CORE)
	$(LINK)

$(BIN)/visualizer: $(BUILD)/src/ui/main.o $(SCREEN) $(CORE)
	$(LINK) $(SDL_LIBS)

# This is loaded into students' programs, so it never has a sanitizer or counts coverage.
PLAIN_FLAGS = $(filter-out -fsanitize% -fno-sanitize% --coverage -fprofile% -static,$(CFLAGS) $(LDFLAGS))

$(BIN)/libvivarium-threads.so: $(wildcard src/preload/*.[ch]) src/core/engine/thread_log.h
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -DNDEBUG $(CPPFLAGS) $(PLAIN_FLAGS) -shared -fPIC \
		-fvisibility=hidden -ftls-model=initial-exec $(filter %.c,$^) -o $@ -ldl

SCREEN_TESTS := $(filter $(BUILD)/tests/render/% $(BUILD)/tests/ui/%,$(TESTS))

$(filter-out $(SCREEN_TESTS),$(TESTS)) $(CONFORMANCE): %: %.o $(BUILD)/libtests.a $(CORE)
	$(LINK) $(call libs,cmocka)

# This test stands in for the allocator, which Apple's linker cannot arrange.
ifeq ($(SYSTEM),Linux)
$(BUILD)/tests/core/test_memory: LINK += \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=free
endif

$(SCREEN_TESTS): %: %.o $(BUILD)/libtests.a $(SCREEN) $(CORE)
	$(LINK) $(call libs,cmocka) $(SDL_LIBS)

$(FAULTY): %: %.o $(CORE)
	$(LINK)

$(BUILD)/tests/faulty/threaded: tests/faulty/threaded.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O0 -g $< -o $@

# The solvers with planted bugs run thousands of times, so they never have a sanitizer.
$(PLANTED): $(BUILD)/%: %.c tests/planted/bug.h
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -Itests -O2 $< -o $@ -lm

$(filter $(BUILD)/tests/planted/%,$(TESTS)): $(BUILD)/tests/planted/test_%: | $(BUILD)/tests/planted/%
$(BUILD)/tests/cli/test_judge_causes: | $(BUILD)/tests/planted/movhex

$(BUILD)/fuzzer: $(call objects,tests/fuzz/fuzzer.c tests/support/workout.c src/ui/model/lesson/lesson.c \
		src/ui/model/lesson/lesson_keys.c src/ui/model/session/view_choices.c) $(PLAIN) $(CORE)
	$(LINK) -fsanitize=fuzzer $(SDL_LIBS)

SCREEN_BENCHES := $(filter $(BUILD)/bench/frames $(BUILD)/bench/collect,$(BENCHES))

$(filter-out $(SCREEN_BENCHES),$(BENCHES)): %: %.o $(BUILD)/libbench.a $(CORE)
	$(LINK)

$(SCREEN_BENCHES): %: %.o $(BUILD)/libbench.a $(SCREEN) $(CORE)
	$(LINK) $(SDL_LIBS)

include mk/install.mk mk/coverage.mk mk/ports.mk mk/web.mk

-include $(patsubst %.c,$(BUILD)/%.d,$(C_FILES))
