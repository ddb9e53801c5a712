#!/bin/sh
# run-tests.sh JOBS PROGRAM...: runs them all, JOBS at a time, and prints each one's output whole.
set -u
jobs=$1
shift
for program; do rm -f "$program.failed"; done

# shellcheck disable=SC2016 # the inner shell expands them
printf '%s\n' "$@" | xargs -P "$jobs" -n 1 sh -c \
    '"$0" >"$0.log" 2>&1 </dev/null || : >"$0.failed"; cat "$0.log"'

status=0
for program; do
    if [ -e "$program.failed" ]; then
        echo "FAILED: $program" >&2
        status=1
    fi
done
exit $status
