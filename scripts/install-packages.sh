#!/bin/sh
# Installs what is missing for each purpose given (run, test, lint, deb), and says what that is.
# With apt and no root, it unpacks the packages under build/ instead.
set -eu

# purpose, what to look for, then its package for apt, dnf, pacman and brew ("-" for none).
needs='
run  program:cc         gcc              gcc                  gcc          -
run  program:pkg-config pkg-config       pkgconf-pkg-config   pkgconf      pkgconf
run  library:sdl2       libsdl2-dev      SDL2-devel           sdl2         sdl2
run  library:SDL2_ttf   libsdl2-ttf-dev  SDL2_ttf-devel       sdl2_ttf     sdl2_ttf
run  library:libpng     libpng-dev       libpng-devel         libpng       libpng
run  font:              fonts-dejavu-core dejavu-sans-fonts   ttf-dejavu   -
nice library:fontconfig libfontconfig-dev fontconfig-devel    fontconfig   fontconfig
nice library:cgif       libcgif-dev      libcgif-devel        libcgif      cgif
nice font:Inter         fonts-inter      rsms-inter-fonts     inter-font   -
nice font:JetBrainsMono fonts-jetbrains-mono jetbrains-mono-fonts ttf-jetbrains-mono -
test library:cmocka     libcmocka-dev    libcmocka-devel      cmocka       cmocka
test program:Xvfb       xvfb             xorg-x11-server-Xvfb xorg-server-xvfb -
test program:xdotool    xdotool          xdotool              xdotool      -
lint program:gcc        gcc              gcc                  gcc          -
lint program:clang      clang            clang                clang        -
lint program:clang-format clang-format   clang-tools-extra    clang        clang-format
lint program:clang-tidy clang-tidy       clang-tools-extra    clang        llvm
lint program:mandoc     mandoc           mandoc               mandoc       -
lint program:desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils -
deb  program:dpkg-shlibdeps dpkg-dev     dpkg-dev             dpkg         dpkg
'

unpacked=build/packages
PATH=$unpacked:$PATH

have() {
    case $1 in
    program:*) command -v "${1#*:}" >/dev/null ;;
    library:*) pkg-config --exists "${1#*:}" 2>/dev/null ;;
    font:*) find /usr/share/fonts /usr/local/share/fonts /System/Library/Fonts $unpacked \
        -name "${1#*:}*.[ot]t[fc]" 2>/dev/null | grep -q . ;;
    esac
}

manager=none
for candidate in brew pacman dnf apt-get; do
    if have "program:$candidate"; then manager=$candidate; fi
done

# Prints the packages that these purposes lack.
missing() {
    echo "$needs" | while read -r purpose need apt dnf pacman brew; do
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

install() {
    case $manager in
    apt-get) as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >/dev/null ;;
    dnf) as_root dnf install -y -q "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

packages=$(missing "$@")
[ -n "$packages" ] || exit 0
if [ $manager = none ]; then
    echo "There is no apt, dnf, pacman or brew here. Install the like of: $packages" >&2
    exit 1
fi
if [ $manager != brew ] && ! may_be_root; then
    if [ $manager != apt-get ] || ! have program:cc; then
        echo "These are missing, and it takes root to install them: $packages" >&2
        exit 1
    fi
    # Other programs only work once installed. The tests that need them are skipped.
    needs=$(echo "$needs" | grep -E 'library:|font:|program:pkg-config')
    packages=$(missing "$@")
    [ -z "$packages" ] || sh scripts/unpack-packages.sh "$packages" "$(missing nice)"
    exit
fi

echo "Installing with $manager: $packages"
if [ $manager = apt-get ]; then
    as_root apt-get update -qq || echo "Going on with the package lists that are here." >&2
fi
# shellcheck disable=SC2086 # one argument per package
install $packages

# These are optional, so they are never the reason to ask for a password, or to fail.
extras=$(missing nice)
[ -n "$extras" ] || exit 0
echo "Installing with $manager, for better text and for GIFs: $extras"
# shellcheck disable=SC2086
install $extras || echo "Going on without them." >&2
