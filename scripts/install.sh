#!/bin/sh
# usage: install.sh install|uninstall DESTDIR PREFIX LIBRARY BUILD/installed-NAME...
# LIBRARY is the one that the judge preloads, or empty on a system that has none.
# One list of files serves both actions.
set -eu
action=$1 prefix=$3 root=$2$3 library=$4
shift 4
umask 022

case $prefix in
/*) ;;
*) echo "PREFIX must be an absolute path, not \"$prefix\"." >&2 && exit 2 ;;
esac

# place MODE PATH COMMAND...: the file holds what the command prints.
place() {
    mode=$1 file=$root/$2
    shift 2
    rm -f "$file"
    [ "$action" = install ] || return 0
    mkdir -p "${file%/*}"
    "$@" >"$file"
    chmod "$mode" "$file"
}

# A launcher's PATH may lack the prefix. The path is escaped for quotes, and then for the file.
desktop_entry() {
    PROGRAM=$(printf '%s\n' "$prefix/bin/vivarium" |
        sed -e 's/["`$\\]/\\&/g; s/\\/&&/g; s/%/%%/g' -e '/[^-A-Za-z0-9_./]/s/.*/"&"/') \
        awk -F @PROGRAM@ '{ print (NF == 2 ? $1 ENVIRON["PROGRAM"] $2 : $0) }' packaging/vivarium.desktop
}

names=$(printf '%s\n' "$@" | sed 's/.*installed-//')
for program; do
    name=${program##*installed-}
    place 755 "bin/$name" cat "$program"
    place 644 "share/man/man1/$name.1" sh scripts/man-page.sh "$program" "$prefix" "$names"
done
[ -z "$library" ] || place 644 "lib/vivarium/${library##*/}" cat "$library"
find maps assets -type f | while read -r path; do
    place 644 "share/vivarium/$path" cat "$path"
done
if [ "$action" = uninstall ] || [ -e build/vivarium.html ]; then
    place 644 share/vivarium/vivarium.html cat build/vivarium.html
fi
find README.md CHANGELOG.md LICENSE docs -type f | while read -r path; do
    place 644 "share/doc/vivarium/$path" cat "$path"
done
place 644 share/applications/vivarium.desktop desktop_entry
place 644 share/icons/hicolor/scalable/apps/vivarium.svg cat packaging/icon.svg
place 644 share/icons/hicolor/128x128/apps/vivarium.png cat assets/icon.png

if [ "$action" = uninstall ]; then
    rm -rf "$root/lib/vivarium"
    # Files that someone has added stay, and so do the folders that other programs share.
    find "$root/share/vivarium" "$root/share/doc/vivarium" -type d -empty -delete 2>/dev/null || true
    echo "Removed Vivarium from $root"
    exit
fi

# Libraries that were unpacked under build/ would go when the checkout does.
if [ -d build/packages ]; then
    ldd "$@" | sed -n 's|.* => .*/\(build/packages/.*\) (.*|\1|p' | while read -r path; do
        place 644 "lib/vivarium/${path##*/}" cat "$path"
    done
fi
echo "Installed Vivarium in $root"
