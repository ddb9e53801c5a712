#!/bin/sh
# usage: report-coverage.sh BUILD PERCENT
# Lists the files of src/core, least covered last, and fails if together they are under PERCENT.
set -eu
build=$1 least=$2

# From the sources, so that a file that no test links counts as not run.
objects=$(find src/core -name '*.c' | sed "s|.*|$build/&|; s|c\$|o|")
# shellcheck disable=SC2086 # no path here has a space
$GCOV $objects -t 2>/dev/null >"$build/lines.txt"

# Each line there is COUNT:NUMBER:TEXT. A header's line may come several times.
awk -F: -v least="$least" '
    $2 == 0 && $3 == "Source" { file = $4 }
    $2 == 0 || $1 ~ /-$/ || $2 !~ /^ *[0-9]+$/ || file !~ /^src\/core\// { next }
    !known[file, $2]++ { lines[file]++; all_lines++ }
    $1 ~ /[0-9]/ && !seen[file, $2]++ { run[file]++; all_run++ }
    END {
        format = "%6.1f%% %6d of %-6d %s\n"
        for (file in lines)
            printf format, 100 * run[file] / lines[file], run[file], lines[file], file | "sort -rn"
        close("sort -rn")
        percent = all_lines ? 100 * all_run / all_lines : 0
        printf "\n" format, percent, all_run, all_lines, "lines of src/core; " least "% are needed"
        exit percent < least
    }' "$build/lines.txt"
