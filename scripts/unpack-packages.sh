#!/bin/sh
# usage: unpack-packages.sh 'NEEDED...' 'OPTIONAL...'
# For Debian and Ubuntu with no root: unpacks packages, and what they need that the system lacks,
# under build/packages. mk/unpacked.mk builds against them.
set -eu
needed=$1 optional=$2
root=build/packages
apt=$PWD/build/apt
multiarch=$(cc -print-multiarch)
lib=$root/usr/lib/$multiarch

# apt keeps the system's sources and keys, but has lists of its own and runs none of root's hooks.
mkdir -p "$apt/lists/partial" "$apt/archives/partial" "$lib"
cat >"$apt/config" <<EOF
Dir::State::Lists "$apt/lists";
Dir::Cache "$apt";
Debug::NoLocking "true";
#clear APT::Update;
EOF

download() {
    # shellcheck disable=SC2086 # one argument per package
    apt-get -c "$apt/config" install -y -qq --download-only --no-install-recommends $1 >/dev/null
}

echo "With no root, unpacking under $root: $needed $optional"
apt-get -c "$apt/config" update -qq || echo "Going on with the package lists that came." >&2
download "$needed"
for package in $optional; do
    download "$package" || echo "Going on without $package." >&2
done

# The Makefile takes this file as the sign that everything is here.
rm -f $root/pkg-config
[ -L $root/lib ] || ln -s usr/lib $root/lib
for deb in "$apt"/archives/*.deb; do
    # apt also fetches upgrades, and a newer libc must not get in front of the system's.
    # shellcheck disable=SC2016 # these are fields of the package
    name=$(dpkg-deb --show --showformat '${Package}:${Architecture}' "$deb")
    dpkg-query --show --showformat '${db:Status-Status}' "$name" 2>/dev/null | grep -qx installed ||
        dpkg-deb --fsys-tarfile "$deb" | tar -x --keep-directory-symlink -C $root
done
rm -rf "$apt"

# Debian 12 has libunibreak directly in /usr/lib.
mkdir -p "$lib/pkgconfig"
for file in "$root"/usr/lib/lib*.so* "$root"/usr/lib/pkgconfig/*.pc; do
    if [ -e "$file" ] || [ -L "$file" ]; then mv "$file" "$lib/${file#"$root"/usr/lib/}"; fi
done

# A libfoo.so leads to libfoo.so.1, which is either here or on the system.
find "$lib" -maxdepth 1 -xtype l | while read -r link; do
    target=$(basename "$(readlink "$link")")
    [ -e "$lib/$target" ] || target=$(cc -print-file-name="$target")
    ln -sf "$target" "$link"
done
find $root -name '*.pc' -type f -exec sed -i -E "s,(=|-I|-L)/usr,\\1$root/usr,g" {} +

# With no /etc/fonts, fontconfig would only complain. The visualizer does without it.
[ -e /etc/fonts/fonts.conf ] || rm -f "$lib/pkgconfig/fontconfig.pc"

cat >$root/pkg-config.new <<EOF
#!/bin/sh
export PKG_CONFIG_PATH=$lib/pkgconfig:$root/usr/share/pkgconfig:\${PKG_CONFIG_PATH:-}
LD_LIBRARY_PATH=$lib PATH=/usr/bin:$root/usr/bin exec pkg-config "\$@"
EOF
chmod +x $root/pkg-config.new
mv $root/pkg-config.new $root/pkg-config
