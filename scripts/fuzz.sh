#!/bin/sh
# Usage: fuzz.sh FOLDER SECONDS SEED [TARGET...]
# Runs the fuzzer in FOLDER on each target, from our samples and from what earlier runs left there.
# An input that breaks something is kept there too; `FUZZ_TARGET=movhex ./fuzzer FILE` runs it again.
# A SEED of 0 draws one. `make fuzz FUZZ_TARGETS='movhex answer'` picks targets: `moves` is a solver's
# output, and `answer` the judge's check with a log. They also solve: see tests/support/workout.c.
set -eu
root=$(pwd)
PATH=$(cd "${VIVARIUM_BIN:-.}" && pwd):$PATH
cd "$1"
seconds=$2
seed=$3
shift 3
[ $# -gt 0 ] || set -- lem-in moves fillit movhex jigsaw answer lesson

mkdir -p samples
cp "$root"/maps/diamond "$root"/maps/*/* samples

# Lines of each puzzle's log, to follow an answer.
log='@search
@visit A
@paths
@path A B G H
@place A 0 0 4
@board A... A... AA.. ....
@lift A
@command 3
@cost 1 1 2
@settle 0 0 0
@reach 1 0 1
@back 2 0
a.c:1: @create 0 1
@lock 1 1
@wait 0 1
@fill 0 0 A 1
plain 1 0 B'

# Copies a target's first inputs to the folder $2.
sow() {
    case $1 in
    moves)
        for map in "$root"/maps/diamond "$root"/maps/lem-in/*; do
            lem-in "$map" >"$2/${map##*/}" 2>/dev/null || cp "$map" "$2"
        done
        lem-in --rules epitech "$root"/maps/diamond >"$2/epitech"
        ;;
    answer)
        for call in 'lem-in diamond' 'lem-in three-ways' 'fillit four' 'movhex first-steps.txt' \
            'movhex disc-and-beam.txt' 'puzzle 1 2x2' 'puzzle 1 3x5'; do
            (cd samples && cat "${call##* }" && printf '\f' && $call && printf '\f%s\n' "$log") >"$2/${call##* }"
        done
        ;;
    lesson)
        for lesson in "$root"/assets/lessons/*; do
            sed 's|^show: .*/|show: |; s|/| |g' "$lesson" >"$2/${lesson##*/}"
        done
        ;;
    *) cp "$root/maps/$1"/* "$2" ;;
    esac
}

for target; do
    mkdir -p "corpus/$target"
    [ "$target" = lesson ] && longest=6000 || longest=1500
    sow "$target" "corpus/$target"
    FUZZ_TARGET=$target ./fuzzer "corpus/$target" -max_total_time="$seconds" -seed="$seed" \
        -max_len="$longest" -timeout=20 -artifact_prefix="$target-" 2>"$target.log" ||
        { tail -n 60 "$target.log" && exit 1; }
    echo "$target: $(tail -n 1 "$target.log")"
done
