#!/bin/sh
# run-tests.sh JOBS PROGRAM...: runs them all, JOBS at a time. It prints each one's output whole,
# and then the totals.
set -u
jobs=$1
shift
for program; do rm -f "$program.failed"; done

# shellcheck disable=SC2016 # the inner shell expands them
printf '%s\n' "$@" | xargs -P "$jobs" -n 1 sh -c \
    '"$0" >"$0.log" 2>&1 </dev/null || : >"$0.failed"; cat "$0.log"'

failed=0
for program; do
    if [ -e "$program.failed" ]; then
        echo "FAILED: $program" >&2
        failed=$((failed + 1))
    fi
done

# A program that crashes prints no counts of its own, and neither does a benchmark.
for program; do cat "$program.log"; done | LC_ALL=C awk -v programs=$# -v failed=$failed '
    $1 == "[" && $3 == "]" && $5 ~ /^test\(s\)/ { tests[$2] += $4 }
    END {
        printf "\nIn all: %d of %d programs passed.", programs - failed, programs
        if ("PASSED" in tests)
            printf " Tests: %d passed, %d skipped, %d failed.", tests["PASSED"], tests["SKIPPED"], tests["FAILED"]
        print ""
    }'
[ $failed = 0 ]
