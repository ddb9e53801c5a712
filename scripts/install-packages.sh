#!/bin/sh
# Installs what is missing for each purpose given (run, test, lint, deb, web, browser, or a check
# of check-ports.sh), and says what that is.
# With apt and no root, it unpacks the packages under build/ instead.
set -eu

# purpose, what to look for, then its package for apt, dnf, pacman and brew ("-" for none).
# A "?" marks what is optional: if it cannot be installed, the rest goes on. The purpose "nice"
# comes along with any other, but is never by itself the reason to ask for a password.
needs='
run   program:cc           gcc               gcc                  gcc           -
run   program:pkg-config   pkg-config        pkgconf-pkg-config   pkgconf       pkgconf
run   library:sdl2         libsdl2-dev       SDL2-devel           sdl2          sdl2
run   library:SDL2_ttf     libsdl2-ttf-dev   SDL2_ttf-devel       sdl2_ttf      sdl2_ttf
run   library:libpng       libpng-dev        libpng-devel         libpng        libpng
run   library:glib-2.0     libglib2.0-dev    glib2-devel          glib2         glib
run   library:libunibreak  libunibreak-dev   libunibreak-devel    libunibreak   libunibreak
run   font:                fonts-dejavu-core dejavu-sans-fonts    ttf-dejavu    -
nice? library:fontconfig   libfontconfig-dev fontconfig-devel     fontconfig    fontconfig
nice? library:cgif         libcgif-dev       libcgif-devel        libcgif       cgif
nice? library:fribidi      libfribidi-dev    fribidi-devel        fribidi       fribidi
nice? font:Inter           fonts-inter       rsms-inter-fonts     inter-font    -
nice? font:JetBrainsMono   fonts-jetbrains-mono jetbrains-mono-fonts ttf-jetbrains-mono -
nice? program:bwrap        bubblewrap        bubblewrap           bubblewrap    -
nice? program:bsdtar       libarchive-tools  bsdtar               libarchive    -
nice? program:gdb          gdb               gdb                  gdb           -
test  library:cmocka       libcmocka-dev     libcmocka-devel      cmocka        cmocka
test? program:Xvfb         xvfb              xorg-x11-server-Xvfb xorg-server-xvfb -
test? program:xdotool      xdotool           xdotool              xdotool       -
test? program:setxkbmap    x11-xkb-utils     setxkbmap            xorg-setxkbmap -
test? program:go           golang-go         golang               go            go
test? program:python3      python3           python3              python        -
test? program:valgrind     valgrind          valgrind             valgrind      -
test? program:gdb          gdb               gdb                  gdb           -
lint  program:gcc          gcc               gcc                  gcc           -
lint  program:clang        clang             clang                clang         -
lint? runtime:fuzzer       libclang-rt-dev   compiler-rt          compiler-rt   -
lint  program:clang-format clang-format      clang-tools-extra    clang         clang-format
lint  program:clang-tidy   clang-tidy        clang-tools-extra    clang         llvm
lint? program:mandoc       mandoc            mandoc               mandoc        -
lint? program:desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils -
deb   program:dpkg-shlibdeps dpkg-dev        dpkg-dev             dpkg          dpkg
web   program:clang        clang             clang                clang         -
web   program:wasm-ld      lld               lld                  lld           -
web   file:/usr/include/wasm32-wasi wasi-libc -                   -             -
web?  wasm:builtins        libclang-rt-dev-wasm32 -               -             -
web   program:node         nodejs            nodejs               nodejs        node
web   program:npm          npm               npm                  npm           node
browser program:chromium   chromium          chromium             chromium      -
arm   program:aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu -       aarch64-linux-gnu-gcc -
arm   file:/usr/aarch64-linux-gnu/lib/libc.a libc6-dev-arm64-cross - aarch64-linux-gnu-glibc -
arm   program:qemu-aarch64 qemu-user         qemu-user            qemu-user     -
wayland program:weston     weston            weston               weston        -
package program:lintian    lintian           -                    -             -
'

unpacked=build/packages
PATH=$unpacked:$PATH

have() {
    case $1 in
    program:*) command -v "${1#*:}" >/dev/null ;;
    file:*) [ -e "${1#*:}" ] ;;
    library:*) pkg-config --exists "${1#*:}" 2>/dev/null ;;
    runtime:*) ls "$(clang -print-runtime-dir 2>/dev/null)/libclang_rt.${1#*:}"* >/dev/null 2>&1 ;;
    wasm:*) [ -e "$(clang --target=wasm32-wasi -print-libgcc-file-name 2>/dev/null)" ] ;;
    font:*) find /usr/share/fonts /usr/local/share/fonts /System/Library/Fonts $unpacked \
        -name "${1#*:}*.[ot]t[fc]" 2>/dev/null | grep -q . ;;
    esac
}

manager=none
for candidate in brew pacman dnf apt-get; do
    if have "program:$candidate"; then manager=$candidate; fi
done
# Homebrew keeps llvm's programs off the PATH. The Makefile looks for clang-tidy there too.
[ $manager != brew ] || PATH=$PATH:$(brew --prefix)/opt/llvm/bin

# missing required|any PURPOSE...: prints the packages that these purposes lack.
missing() {
    which=$1
    shift
    echo "$needs" | while read -r purpose need apt dnf pacman brew; do
        [ "$which" = required ] || purpose=${purpose%[?]}
        case " $* " in *" ${purpose:-none} "*) ;; *) continue ;; esac
        case $manager in
        dnf) package=$dnf ;;
        pacman) package=$pacman ;;
        brew) package=$brew ;;
        *) package=$apt ;;
        esac
        [ "$package" = - ] || have "$need" || echo "$package"
    done | sort -u | xargs
}

# Only those who look entitled are asked for a password: sudo reports the others.
may_be_root() {
    [ "$(id -u)" = 0 ] && return
    have program:sudo || return
    sudo -n -v 2>/dev/null && return
    if [ $manager = apt-get ]; then id -Gn | grep -qwE 'sudo|admin|wheel' || return; fi
    echo "It takes root to install: $packages"
    sudo true
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# apt's own option to wait covers only one of its locks, and says nothing when it is quiet.
apt_get() {
    for attempt in $(seq 300); do
        status=0
        errors=$(as_root env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" 2>&1 >/dev/null) ||
            status=$?
        case $errors in *"Could not get lock"*) ;; *) break ;; esac
        [ "$attempt" != 1 ] || echo "Another program is using apt. Waiting for it, up to 10 minutes."
        sleep 2
    done
    [ -z "$errors" ] || echo "$errors" >&2
    return $status
}

install() {
    echo "Installing with $manager: $*"
    case $manager in
    apt-get) apt_get install -y --no-install-recommends "$@" ;;
    dnf) as_root dnf install -y -q "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# give_up REASON: this is a failure only if something is missing that is not optional.
give_up() {
    echo "$1: $packages" >&2
    [ -z "$required" ] || exit 1
    exit 0
}

packages=$(missing any "$@")
required=$(missing required "$@")
[ -n "$packages" ] || exit 0
[ $manager != none ] || give_up "There is no apt, dnf, pacman or brew here. Install the like of"
if [ $manager != brew ] && ! may_be_root; then
    if [ $manager != apt-get ] || ! have program:cc; then
        give_up "These are missing, and it takes root to install them"
    fi
    # Other programs only work once installed. The tests that need them are skipped.
    needs=$(echo "$needs" | grep -E 'library:|font:|program:pkg-config')
    required=$(missing required "$@")
    [ -z "$required" ] || sh scripts/unpack-packages.sh "$required" "$(missing any nice)"
    exit
fi

if [ $manager = apt-get ]; then
    apt_get update || echo "Going on with the package lists that are here." >&2
fi
# shellcheck disable=SC2086 # one argument per package
[ -z "$required" ] || install $required

# One package that is unknown, or in conflict with another, makes a whole command fail.
optional=$(missing any nice "$@")
# shellcheck disable=SC2086
[ -z "$optional" ] || install $optional || for package in $optional; do
    install "$package" || echo "Going on without $package." >&2
done
