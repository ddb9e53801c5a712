#!/bin/sh
# Checks the rules of docs/architecture.md that a compiler cannot. Run it in the project's root.
# shellcheck disable=SC2046,SC2086 # no path here has a space
set -u
status=0
puzzles=$(ls src/core | grep -vxE 'base|engine')

# Every layer of src/, with the layers that it may include besides itself. A folder that is not
# listed belongs to the layer that it lies in. PUZZLE stands for one puzzle, the same on both sides.
# The two lists of puzzles are the only shared files that include any.
layers='
core/base
core/engine           core/base
core/PUZZLE           core/base core/engine
cli/common            core/base core/engine
preload               core/base core/engine
runner                core/base core/engine preload runner/stack runner/tree
runner/stack          core/base core/engine runner runner/tree
runner/tree           core/base
cli/judge             core/base core/engine runner runner/stack cli/common
cli/class             core/base core/engine runner cli/common cli/judge
cli                   core/* runner cli/*
render/draw           core/base
render/export         core/base render/draw
render/widgets        core/base core/engine render/draw
render                core/base core/engine render/draw render/widgets
render/PUZZLE         core/base core/engine core/PUZZLE render render/draw render/widgets
ui/model              core/base core/engine runner runner/stack cli/common render render/draw render/export
ui/screens            core/base core/engine render render/draw render/export render/widgets ui/model
ui/app                core/base core/engine cli/common render render/draw render/export render/widgets ui/model ui/screens
ui/collect            core/base cli/common ui/model
ui/sdl                core/base render/draw ui/model ui/app
ui/web                core/base render/draw render/export ui/model ui/app
ui                    core/base runner cli/common ui/app ui/collect ui/sdl
core/engine/puzzles.c core/*
render/views.c        render render/*
'

files() {
    find "$@" -name '*.[ch]' | sort
}

# complain REASON: fails if there are any lines on stdin, and prints them.
complain() {
    ! grep '' >&2 || { echo "^ $1" >&2; false; }
}

# forbid REASON PATTERN FILE...
forbid() {
    reason=$1 pattern=$2
    shift 2
    grep -HnE "$pattern" "$@" /dev/null | complain "$reason" || status=1
}

LAYERS=$layers PUZZLES=$(echo $puzzles | tr ' ' '|') awk '
    function folder(path) {
        if (match(path, "^[^/]*/[^/]*/"))
            return substr(path, 1, RLENGTH - 1)
        sub("/?[^/]*$", "", path)
        return path
    }
    BEGIN {
        count = split(ENVIRON["LAYERS"], rows, "\n")
        for (i = 1; i <= count; i++)
            if (split(rows[i], words, " "))
                allowed[words[1]] = " " rows[i] " "
    }
    FNR == 1 {
        path = substr(FILENAME, length("src/") + 1)
        row = path in allowed ? path : folder(path)
        puzzle = row
        if (!sub("/(" ENVIRON["PUZZLES"] ")$", "/PUZZLE", row))
            puzzle = ""
        sub(".*/", "", puzzle)
        if (!(row in allowed))
            print FILENAME ": its folder is not in the list of layers"
        list = row in allowed ? allowed[row] : ""
        gsub("PUZZLE", puzzle, list)
    }
    /^#include "/ {
        split($0, quoted, "\"")
        target = top = folder(quoted[2])
        sub("/.*", "", top)
        if (!index(list, " " target " ") && !index(list, " " top "/* "))
            print FILENAME ":" FNR ": " $0
    }' $(files src) | complain "a folder includes only those that its layer allows" || status=1

# Prints each type name with its header, and then keeps the names that come twice.
awk '
    /^typedef [^{]*\(/ { sub("\\(.*", ""); sub(".*[ *]", ""); print $0, FILENAME; next }
    /^(typedef .*|}) \**[A-Za-z0-9_]+;/ { sub(";[^;]*$", ""); sub(".*[ *]", ""); print $0, FILENAME }
    ' $(find src tests bench -name '*.h') | sort -u |
    awk '$1 == name { print $1 ": " file ", " $2 } { name = $1; file = $2 }' |
    complain "no two headers define one type name" || status=1

forbid "only ui/sdl/, main.c and the font back end see SDL" '#include <SDL|(SDL|TTF)_[A-Z]' \
    $(files src | grep -vE '^src/(ui/sdl/|ui/main\.c$|render/draw/font_backend_sdl\.c$)')
forbid "the core neither exits nor touches the standard streams" \
    '^([^"]*[^_a-z"])?((exit|abort|printf|puts|putchar|perror)\(|std(in|out|err)[,)])' $(files src/core)
forbid "the runner prints nothing" \
    '(^|[^_a-z])((f?printf|puts|putchar|perror)\(|std(out|err)\))' $(files src/runner)
forbid "a program's name is shown through name_of_program, since installing changes it" \
    '(^|[^(])command(\.|->)name|"[^"]*%[.*]*s(visualizer|judge|generate)' \
    $(files src/cli src/ui | grep -v cli/common)
forbid "only session.c and session_control.c write a Session's fields" \
    'current_player|(session|first|second|leader|follower)(\.|->)[a-z_.]+ [-+|&]?= ' \
    $(files src/ui | grep -v ui/model/session/session)
forbid "only app_set_mode changes the mode" 'app->mode = ' $(files src/ui | grep -v ui/app/modes.c)

git ls-files 2>/dev/null | sed 's,/[^/]*$,,; t; s,.*,.,' | sort | uniq -c | awk '$1 > 30' |
    complain "a folder has at most 30 files of its own" || status=1

shared=$(files src | grep -vE "/($(echo $puzzles | tr ' ' '|'))/|/(puzzles|views)\.c$|^src/cli/[^/]*$")
for puzzle in $puzzles; do
    # Help texts may give a puzzle's command as an example; code may not use its names.
    forbid "shared code names no puzzle" "^[^\"]*($puzzle|$(echo $puzzle | tr a-z A-Z))" $shared
done
exit $status
