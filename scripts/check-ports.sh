#!/bin/sh
# usage: check-ports.sh CHECK...
# Each check is a function here, and works under build/ports. `make check-ports` runs this.
set -eu
ports=build/ports
tools=$PWD/build/tools
PATH=$PATH:$tools/zig/bin
compat=$tools/sdl2/lib

fail() {
    echo "check-ports: $*" >&2
    exit 1
}

# Prints the programs and files that a check needs.
needs() {
    case $1 in
    arm) echo aarch64-linux-gnu-gcc qemu-aarch64 ;;
    macos) echo zig "$tools/cmocka/include/cmocka.h" ;;
    sdl2-compat) echo Xvfb xdotool setxkbmap "$compat/libSDL3.so.0" ;;
    wayland) echo Xvfb xdotool weston "$compat/libSDL3.so.0" ;;
    package) echo lintian dpkg-shlibdeps ;;
    *) fail "there is no check called $1" ;;
    esac
}

# Our judge runs its suites on the ARM solvers, and the ARM generator must give the same bytes.
check_arm() {
    arm=$ports/arm
    $MAKE BUILD=$arm BIN=$arm CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar CFLAGS='-O2 -Werror' \
        LDFLAGS=-static $arm/lem-in $arm/fillit $arm/movhex $arm/puzzle $arm/generate $arm/judge
    for pair in lem-in:lem-in fillit:fillit movhex:movhex jigsaw:puzzle; do
        puzzle=${pair%:*}
        ./judge "$puzzle" --optimal --timeout 120 --save $arm/failures -- \
            qemu-aarch64 "$arm/${pair#*:}" >$arm/log || { cat $arm/log && fail "$puzzle fails on ARM"; }
        ./generate "$puzzle" --seed 7 >$arm/input 2>/dev/null
        qemu-aarch64 $arm/generate "$puzzle" --seed 7 2>/dev/null | cmp - $arm/input
    done
    ./lem-in maps/diamond | qemu-aarch64 $arm/judge lem-in --optimal >/dev/null

    # A static glibc loads its UTF-16 converter at run time, and ARM's may not be here.
    # Then the program must say so.
    printf 'init 1 1\n' | iconv -t UTF-16 | qemu-aarch64 $arm/movhex 2>&1 |
        grep -qE '^OK$|UTF-16 cannot be read' || fail "UTF-16 is neither read nor refused on ARM"
}

# SDL's headers are this machine's, so they must not bring in x86 instructions.
check_macos() {
    mac=$ports/macos
    mkdir -p $mac
    # zig has only libSystem. This tells its linker what Apple's libiconv provides.
    cat >$mac/libiconv.tbd <<END
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: '/usr/lib/libiconv.2.dylib'
exports:
  - targets: [ arm64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open ]
...
END
    ZIG_GLOBAL_CACHE_DIR=$PWD/$mac/cache ZIG_LOCAL_CACHE_DIR=$PWD/$mac/cache \
        $MAKE -k BUILD=$mac BIN=$mac SYSTEM=Darwin CC='zig cc -target aarch64-macos' AR='zig ar' \
        CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror' LDFLAGS=-L$mac \
        CPPFLAGS="-DSDL_DISABLE_IMMINTRIN_H -isystem '$tools/cmocka/include' \
            -idirafter /usr/include/$(cc -print-multiarch) -idirafter /usr/include" compile-all
}

check_sdl2_compat() {
    test=build/default/tests/ui/test_window
    $MAKE $test
    export LD_LIBRARY_PATH="$compat"
    ldd visualizer | grep -qF "$compat/libSDL2" || fail "the visualizer does not load sdl2-compat"
    $test >$test.log 2>&1 || { cat $test.log && fail "the window fails on sdl2-compat"; }
}

check_wayland() {
    sh tests/support/wayland.sh
    LD_LIBRARY_PATH=$compat sh tests/support/wayland.sh
}

check_package() {
    $MAKE deb
    lintian --allow-root --fail-on error --display-level '>=error' build/vivarium_*.deb
}

skipped=
for check; do
    needed=$(needs "$check")
    lacking=
    for need in $needed; do
        [ -e "$need" ] || command -v "$need" >/dev/null || lacking="$lacking ${need##*/}"
    done
    if [ -n "$lacking" ]; then
        [ "$MAY_SKIP" = yes ] || fail "$check needs$lacking; try 'make port-tools'"
        echo "$check: skipped, for lack of$lacking"
        skipped="$skipped $check"
        continue
    fi
    began=$(date +%s)
    ("check_$(echo "$check" | tr - _)" </dev/null)
    echo "$check: passed in $(($(date +%s) - began)) s"
done
[ -z "$skipped" ] || echo "Skipped:$skipped. 'make port-tools' installs what they need."
