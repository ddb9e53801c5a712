#!/bin/sh
# Shows the diamond being solved: in a window, or as text and a picture where there is no display.
set -eu

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)" = Darwin ]; then
    echo "./lem-in < maps/diamond | ./visualizer"
    if ./lem-in <maps/diamond | ./visualizer; then exit 0; fi
fi

picture=build/diamond.png
./lem-in <maps/diamond
./lem-in <maps/diamond | ./visualizer --at 4 --screenshot $picture
echo
echo "There is no display for a window, so a picture of turn 4 is in $PWD/$picture"
