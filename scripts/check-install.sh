#!/bin/sh
# Installs into a temporary DESTDIR, uses what is there from another folder, and uninstalls.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
checkout=$PWD
prefix=/opt/check
stage="$scratch/with space"
root=$stage$prefix

fail() {
    echo "check-install: $*" >&2
    exit 1
}

# lint PROGRAM ARGUMENT...
lint() {
    if command -v "$1" >/dev/null; then "$@"; else echo "Skipped: there is no $1."; fi
}

$MAKE -s install DESTDIR="$stage" PREFIX=$prefix
(
    cd "$scratch"
    PATH=$root/bin:$PATH
    lem-in <"$root/share/vivarium/maps/diamond" | vivarium --screenshot x.png
    vivarium --demo --screenshot y.png
    for picture in x.png y.png; do
        [ "$(wc -c <$picture)" -gt 10000 ] || fail "$picture is blank"
    done

    if [ -e "$checkout/build/vivarium.html" ]; then
        vivarium "$root/share/vivarium/maps/diamond" --share x.html
        grep -q 'data-path="shared/diamond"' x.html || fail "the shared page lacks its input"
    fi

    for name in lem-in fillit movhex vivarium vivarium-puzzle vivarium-generate vivarium-judge; do
        $name --version | grep -q "^$name (" || fail "$name gives another name with --version"
        $name --nonsense 2>&1 | grep -q "^usage: $name " || fail "$name gives another name in errors"
        if $name --help | sed 's|\./your[-a-z]*||g' | grep -E '\./| maps/'; then
            fail "$name --help speaks of the checkout"
        fi
        page=$root/share/man/man1/$name.1
        lint mandoc -T lint -W warning "$page"
        for option in $($name --help | grep -oE -- '--[a-z]+'); do
            sed 's/\\-/-/g' "$page" | grep -q -- "$option" || fail "the page of $name lacks $option"
        done
    done
    lem-in "$root/share/vivarium/maps/jigsaw/3x5" 2>&1 | grep -q 'try vivarium-puzzle$' ||
        fail "lem-in does not point to vivarium-puzzle"
    vivarium-judge fillit --only one-block -- true | grep -q '^vivarium ' ||
        fail "vivarium-judge does not point to vivarium"
    if [ "$(uname)" = Linux ]; then
        # shellcheck disable=SC2016 # the inner shell expands it
        vivarium-judge jigsaw --only one-piece-1 -- sh -c 'test -r "${LD_PRELOAD%%:*}" && vivarium-puzzle 1' \
            >/dev/null || fail "vivarium-judge does not find its library"
    fi
    grep -qx "Exec=$prefix/bin/vivarium --no-stdin %f" "$root/share/applications/vivarium.desktop" ||
        fail "the desktop entry does not start vivarium by its full path"
    lint desktop-file-validate "$root/share/applications/vivarium.desktop"
)

$MAKE -s uninstall DESTDIR="$stage" PREFIX=$prefix
left=$(cd "$stage" && find . ! -type d -o -name '*vivarium*')
[ -z "$left" ] || fail "left after uninstall: $left"
echo "The installed programs work, and uninstall leaves nothing."
