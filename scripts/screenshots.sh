#!/bin/sh
# Draws the pictures of the README and the manual again.
set -eu

shoot() {
    name=$1
    shift
    ./visualizer --size 1280x800 --screenshot "docs/images/$name.png" "$@" </dev/null
}

./visualizer maps/lem-in/three-ways --size 1280x720 --record docs/images/lem-in.gif
shoot lem-in maps/lem-in/corridors --at 30
shoot fillit maps/fillit/eleven --at 3000
shoot movhex maps/movhex/two-hills.txt --at 12:500
shoot jigsaw maps/jigsaw/24x16 --threads 8 --at 2000
shoot home
shoot lesson --demo lem-in --at 3
shoot you-solve maps/diamond --view 'you solve' --seed 3
shoot compare maps/movhex/disc-and-beam.txt --compare fast --at 5:end --layout distance
shoot editing maps/lem-in/three-ways --view edit

# The Movhex of the tests has a bug if it is told to.
root=$PWD
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"
cc -O2 "$root/tests/schools/movhex.c" -o movhex -lm
printf '#!/bin/sh\nexec ./movhex truncating\n' >your-movhex
chmod +x your-movhex
"$root/generate" movhex --seed 2 --trips 12 >trips.txt
"$root/visualizer" --size 1280x720 --screenshot "$root/docs/images/debugging.png" trips.txt \
    -- ./your-movhex </dev/null
