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
shoot lesson --demo lem-in --at 3
shoot you-solve maps/diamond --view 'you solve' --seed 3
shoot compare maps/movhex/disc-and-beam.txt --compare fast --at 5:end --layout distance
shoot editing maps/lem-in/three-ways --view edit

# The students' programs of the tests have a bug if they are told to.
root=$PWD
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

shoot_program() {
    name=$1
    shift
    "$root/visualizer" --size 1280x720 --screenshot "$root/docs/images/$name.png" "$@" </dev/null
}

# with_bug NAME PROGRAM BUG writes a script that starts the program with that bug.
with_bug() {
    printf '#!/bin/sh\nexec ./%s %s "$@"\n' "$2" "$3" >"$1"
    chmod +x "$1"
}

cc -O2 "$root/tests/schools/movhex.c" -o movhex -lm
"$root/generate" movhex --seed 2 --trips 12 >trips.txt
with_bug your-movhex movhex truncating
shoot_program debugging trips.txt -- ./your-movhex

printf '%s\n' 'init 22 14' 'change_cost 8 9 10 6' 'change_cost 8 9 6 3' 'change_cost 15 4 9 5' \
    'change_cost 12 12 -3 2' 'toggle_air_route 2 2 18 11' 'travel_cost 5 5 16 4' >hills.txt
with_bug your-movhex movhex sifting
shoot_program log hills.txt --view log -- ./your-movhex

sed -e '/heap = calloc/d' -e 's/hexes && heap/hexes/' "$root/tests/schools/movhex.c" >movhex.c
rm your-movhex
cc -g movhex.c -o your-movhex -lm
shoot_program stack hills.txt -- ./your-movhex

cp "$root/tests/faulty/threaded.c" jig.c
cc -g -pthread jig.c -o jig
with_bug your-jigsaw jig either-order
shoot_program deadlock "$root/maps/jigsaw/3x5" --threads 3 -- ./your-jigsaw
