#!/bin/sh
# Works the real window on a Wayland display at scale 2. The protocol's log tells what it shows.
. tests/support/xvfb.sh
log=$scratch/log
export XDG_RUNTIME_DIR="$scratch"

# Waits up to 30 s for a command to succeed.
wait_until() {
    for _ in $(seq 600); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.05
    done
    echo "on Wayland, this never came true: $*" >&2
    grep -sE 'set_title|create_buffer|^[^[]' "$log" | tail >&2
    exit 1
}

weston --backend=x11-backend.so --use-pixman --scale=2 --width=800 --height=500 --no-config \
    --socket=wayland-test 2>/dev/null &
compositor=$!
wait_until test -S "$scratch/wayland-test"
wait_until xdotool search --onlyvisible --class weston
window=$(xdotool search --class weston)

WAYLAND_DISPLAY=wayland-test SDL_VIDEODRIVER=wayland WAYLAND_DEBUG=client \
    ./visualizer maps/diamond --size 640x400 --at 0 2>"$log" &
viewer=$!
wait_until grep 'set_title("diamond - lem-in - turn 0/8' "$log"
wait_until grep 'create_buffer(.*, 1280, 800,' "$log"
xdotool windowfocus --sync "$window"
wait_until grep 'wl_keyboard.*\.enter(' "$log"
press Next Next
wait_until grep 'set_title(.*turn 2/8' "$log"
press slash shift+l 9 Return
wait_until grep 'set_title(.*turn 5/8' "$log"
press ctrl+q
wait $viewer
