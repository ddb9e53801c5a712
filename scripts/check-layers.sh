#!/bin/sh
# Checks the rules of docs/architecture.md that a compiler cannot.
set -u
status=0

# forbid REASON PATTERN FILE...
forbid() {
    reason=$1 pattern=$2
    shift 2
    if grep -HnE "$pattern" "$@" >&2; then
        echo "^ $reason" >&2
        status=1
    fi
}

files() {
    find "$@" -name '*.[ch]' ! -name puzzles.c ! -name views.c
}

# shellcheck disable=SC2046 # no path here has a space
{
    forbid "the core includes only the core" '#include ("(render|ui|cli)/|<SDL)' $(files src/core)
    forbid "the core neither exits nor touches the standard streams" \
        '(^|[^_a-z])((exit|abort|printf|puts|putchar|perror)\(|std(in|out|err)[,)])' \
        $(files src/core)
    forbid "commands build without SDL" '#include ("(render|ui)/|<SDL)' $(files src/cli)
    forbid "a program's name is shown through name_of_program, since installing changes it" \
        '(^|[^(])command(\.|->)name|"[^"]*%[.*]*s(visualizer|judge|generate)' \
        $(files src/cli src/ui | grep -v cli/common)
    forbid "drawing reads no input" '#include "(ui|cli)/|SDL_(Poll|Wait|Get(Mouse|Key))' \
        $(files src/render)

    shared=$(files src/core/base src/core/engine src/cli/common src/cli/judge \
        src/render/*.[ch] src/ui)
    puzzles=$(ls src/core | grep -vxE 'base|engine')
    for puzzle in $puzzles; do
        # Help texts may give a puzzle's command as an example; code may not use its names.
        forbid "shared code names no puzzle" \
            "#include \".*/$puzzle/|^[^\"]*($puzzle|$(echo "$puzzle" | tr a-z A-Z))" $shared
        for other in $puzzles; do
            [ "$other" = "$puzzle" ] || forbid "no puzzle includes another" \
                "#include \".*/$other/" $(files src | grep "/$puzzle/")
        done
    done
}
exit $status
