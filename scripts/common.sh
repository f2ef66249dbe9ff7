# shellcheck shell=bash
# What the scripts share: installing packages and running CMake. Progress goes to standard error, so that the standard
# output of `scripts/play` is the program's alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# Debian 12 has too old a Boost by default.
boost_package=libboost-dev
if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then boost_package=libboost1.81-dev; fi

program_packages=(
    g++ cmake ninja-build ccache pkgconf
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libpixman-1-dev libstb-dev libexif-dev libpugixml-dev
    nlohmann-json3-dev rapidjson-dev libutf8proc-dev libfmt-dev libcli11-dev libexpected-dev libpcg-cpp-dev
    "$boost_package" libqrcodegencpp-dev libzip-dev libhpdf-dev libstemmer-dev fonts-vollkorn fonts-lato
)

is_debian() {
    grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs what the program needs and the packages given, as far as they are missing.
install_packages() {
    local wanted=("${program_packages[@]}" "$@") missing=() package
    if ! is_debian; then
        echo "This is neither Debian nor Ubuntu, so nothing is installed. If the build fails, install your system's equivalents of:" >&2
        echo "  ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "There is no sudo here. Run this as root, then try again: apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing ${missing[*]}" >&2
    # One dead source in the user's list must not stop us: the install fails by itself if it lacks something.
    as_root apt-get update </dev/null >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Debian 13 has split Catch2's headers from its tools.
install_test_packages() {
    local catch=catch2
    if [[ -n $(apt-cache search --names-only '^libcatch2-dev$' 2>/dev/null) ]]; then catch=libcatch2-dev; fi
    install_packages "$catch" librapidcheck-dev libvalijson-dev "$@"
}

# prepare_download linux|windows FOLDER [CMAKE OPTION...]
# Builds the libraries that a download carries, and configures the program's build in FOLDER/program.
prepare_download() {
    local system=$1 folder=$2
    shift 2
    local tools=(dpkg-dev autoconf automake libtool autopoint gettext make zlib1g-dev)
    if [[ $system == windows ]]; then
        tools+=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev icoutils librsvg2-bin)
        set -- --toolchain "$root/cmake/mingw.cmake" "$@"
    fi
    install_packages "${tools[@]}"
    "$root/scripts/build-libraries" "$system" "$folder"
    configure "$folder/program" -DGAMENIGHT_TESTS=OFF "-DGAMENIGHT_LIBRARIES=$folder/prefix" "$@"
}

# Installs what package.json names, and Node itself if there is none.
install_node_tools() {
    command -v npm >/dev/null || install_packages nodejs npm
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        npm ci --prefix "$root" --no-audit --no-fund --ignore-scripts </dev/null >&2
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$1 generator=${CMAKE_GENERATOR:-}
    shift
    if [[ -z $generator ]] && command -v ninja >/dev/null; then generator=Ninja; fi
    # Unlike -G, the variable gives way to the generator of a folder that is already configured.
    env ${generator:+"CMAKE_GENERATOR=$generator"} cmake -S "$root" -B "$folder" --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release \
        -DGAMENIGHT_WERROR=OFF -DGAMENIGHT_SANITIZE= "$@" </dev/null >&2
}

# build FOLDER [BUILD OPTION...]
build() {
    cmake --build "$@" --parallel "$jobs" </dev/null >&2
}
