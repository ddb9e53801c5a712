# For tests of the real window to source: starts a display of its own, which ends with the shell.
scratch=$(mktemp -d)
mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
server=$!
viewer=
compositor=
# A viewer with unsaved changes would answer a polite signal with a question.
trap 'kill -9 $viewer $compositor 2>/dev/null; kill $server; wait; rm -r "$scratch"' EXIT
read -r number <"$scratch/display"
unset WAYLAND_DISPLAY
export LC_ALL=C.UTF-8 DISPLAY=":$number" SDL_VIDEODRIVER=x11 XDG_CONFIG_HOME="$scratch/config"

# Waits up to 30 s for the window to have this title, in which * stands for anything.
await() {
    for _ in $(seq 600); do
        window=$(xdotool search --onlyvisible --name 'Vivarium$' 2>/dev/null) &&
            title=$(xdotool getwindowname "$window") &&
            case $title in $1) return ;; esac
        sleep 0.05
    done
    echo "the title is \"${title:-}\", not \"$1\"" >&2
    exit 1
}

# There is no window manager to give the window the keyboard.
press() {
    xdotool windowfocus --sync "$window" key "$@"
}

write() {
    xdotool windowfocus --sync "$window" type -- "$1"
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1
}

drag() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 \
        mousemove --window "$window" "$3" "$4" mouseup 1
}
