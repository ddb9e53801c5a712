#!/bin/sh
# usage: install-port-tools.sh CHECK...
# Installs what scripts/check-ports.sh needs: the system's packages, and conda-forge's under
# build/tools, each in a folder of its own.
set -eu

from_conda_forge() {
    [ ! -d "build/tools/$1/conda-meta" ] || return 0
    command -v micromamba >/dev/null || { echo "It takes micromamba to install $1." >&2 && exit 1; }
    echo "Installing with micromamba, under build/tools: $1"
    micromamba create -q -y -p "$PWD/build/tools/$1" -c conda-forge --override-channels "$1$2" >/dev/null
}

sh scripts/install-packages.sh run test "$@"
for check; do
    case $check in
    macos)
        from_conda_forge zig '=0.15'
        from_conda_forge cmocka '>=2'
        ;;
    sdl2-compat | wayland) from_conda_forge sdl2 '>=2.32.50' ;;
    esac
done
