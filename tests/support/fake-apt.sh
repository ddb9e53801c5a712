# For tests to source. `set_up PURPOSE...` runs install-packages.sh as root on a machine that has
# no packages, with an apt-get that installs nothing. It is locked for its first $LOCKED calls, and
# it does not know the package $UNKNOWN. What it would have installed is printed at the end.
script=$PWD/scripts/install-packages.sh
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch" || exit
for program in sh env sort xargs grep seq echo; do
    ln -s "$(for folder in /bin /usr/bin; do ls $folder/$program 2>/dev/null && break; done)" .
done
printf '#!/bin/sh\necho 0\n' >id
printf '#!/bin/sh\n' | tee find >sleep
cat >apt-get <<'END'
#!/bin/sh
echo >>calls
if [ "$(grep -c '' calls)" -le "${LOCKED:-0}" ]; then
    echo "E: Could not get lock /var/lib/apt/lists/lock. It is held by process 1 (apt)" >&2
    exit 100
fi
case " $* " in *" ${UNKNOWN:-nothing} "*) echo "E: Unable to locate package" >&2 && exit 100 ;; esac
echo "$@" >>installed
END
chmod +x id find sleep apt-get

set_up() {
    PATH=$scratch ./sh "$script" "$@" || return
    echo "installed: $(tr ' ' '\n' <installed | grep -vE '^(-|install|update)' | sort -u | xargs)"
}
