#!/usr/bin/env bash
# Sourced by the scripts that build. `prepare PURPOSE...` provides what those purposes need (see
# install-packages), and leaves a configured build folder in $build. It takes the system's
# libraries if it can, and else, or with LAN_GAMES_CONDA=1, those of environment.yml.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
environment=$root/build/conda-env
# shellcheck disable=SC2034 # The sourcing scripts read it.
cores=$(nproc 2>/dev/null || sysctl -n hw.ncpu)

has() { command -v "$1" >/dev/null; }

configure() { cmake -S "$root" -B "$build" --preset "${LAN_GAMES_PRESET:-default}"; }

is_configured() { [[ -f $build/build.ninja ]]; }

use_conda() {
    local manifest=$root/packaging/environment.yml prefix=$environment
    if ! cmp -s "$manifest" "$environment/manifest.yml"; then
        echo "Installing packaging/environment.yml into $environment, with micromamba."
        micromamba create --yes --quiet --prefix "$environment" --file "$manifest"
        cp "$manifest" "$environment/manifest.yml"
    fi
    # On Windows the libraries are in a subfolder.
    [[ -d $prefix/Library ]] && prefix=$prefix/Library
    export PATH=$prefix/bin:$PATH CMAKE_PREFIX_PATH=$prefix
    build=$root/build/conda
    is_configured || configure
}

name_what_is_needed() {
    echo "LAN Games cannot be built yet. Install micromamba, which needs no root, and run this again."
    echo "Or install these yourself, with their headers, and a compiler for C++20:"
    sed -n '/^dependencies:/,$ { s/ *#.*//; s/^ *- \(sel([a-z]*): \)\{0,1\}/    /p; }' \
        "$root/packaging/environment.yml"
    echo "qt6-main is Qt's base with its SQLite and OpenSSL plugins, SVG, WebSockets and Linguist's tools."
}

prepare() {
    if [[ ${LAN_GAMES_CONDA:-0} != 0 ]]; then
        :
    elif ! has apt-get; then
        if is_configured || { has cmake && configure; }; then return; fi
    elif "$root/packaging/install-packages" "$@"; then
        if is_configured || configure; then return; fi
        echo "If this system's Qt or CMake is too old, run this again with LAN_GAMES_CONDA=1." >&2
        exit 1
    fi
    if ! has micromamba; then
        name_what_is_needed >&2
        exit 1
    fi
    use_conda
}
