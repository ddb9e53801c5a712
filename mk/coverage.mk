# Which lines of src/core the tests run. With clang: make coverage CC=clang GCOV='llvm-cov gcov'

GCOV ?= gcov
LEAST_COVERAGE := 90

.PHONY: coverage

# Atomic counters, because threads would lose each other's counts. Under a test's `ulimit -f`, a
# program cannot save its counts, and the complaints about that must stay out of its stderr.
coverage:
	@test ! -d build/coverage || find build/coverage -name '*.gcda' -exec rm {} +
	@GCOV_ERROR_FILE=/dev/null $(MAKE) --no-print-directory -j$(JOBS) BUILD=build/coverage \
		BIN=build/coverage CFLAGS='-Og --coverage -fprofile-update=atomic' check
	@GCOV='$(GCOV)' sh scripts/report-coverage.sh build/coverage $(LEAST_COVERAGE)
