#!/bin/sh
# usage: pack-deb.sh VERSION
# Packs what `make deb` has installed in build/deb/debian/vivarium.
set -eu
version=$1
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-The Vivarium authors} <${DEBEMAIL:-nobody@vivarium.invalid}>"
package=vivarium_${version}_$architecture.deb
umask 022

cd build/deb
tree=debian/vivarium
doc=$tree/usr/share/doc/vivarium
strip --remove-section=.comment $tree/usr/bin/* $tree/usr/lib/vivarium/*
cp $doc/LICENSE $doc/copyright
cat >$doc/changelog <<EOF
vivarium ($version) unstable; urgency=medium

  * Package of version $version. CHANGELOG.md lists the changes.

 -- $maintainer  $(date -R)
EOF
gzip -9n $doc/changelog $tree/usr/share/man/man1/*

# dpkg-shlibdeps names the packages of the libraries that the programs use. It wants this file.
touch debian/control
mkdir $tree/DEBIAN
libraries=$(dpkg-shlibdeps -O $tree/usr/bin/* $tree/usr/lib/vivarium/*)

(cd $tree && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
cat >$tree/DEBIAN/control <<EOF
Package: vivarium
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk $tree/usr | cut -f1)
Depends: ${libraries#shlibs:Depends=}, fonts-dejavu-core
Recommends: binutils, gdb, bubblewrap, libarchive-tools, fonts-inter, fonts-jetbrains-mono
Section: education
Priority: optional
Description: step-by-step visualizer and solvers for classic student puzzles
 Vivarium shows lem-in, fillit, Movhex and a threaded jigsaw being solved,
 forward and back. It comes with an exact solver for each puzzle, a generator
 of inputs, a judge for students' own solvers, and lessons.
EOF
dpkg-deb --root-owner-group --build $tree "../$package" >/dev/null
echo "Made build/$package"
