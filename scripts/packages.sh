# shellcheck shell=bash
# The system packages that the scripts need, by their Debian names, and how to get them.

# shellcheck disable=SC2034 # the lists are used by the scripts that source this file
build_packages=(
    gcc libc6-dev cmake ninja-build pkg-config gettext
    libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev libcairo2-dev libfontconfig-dev
    libmicrohttpd-dev libsodium-dev libharfbuzz-dev libutf8proc-dev libsqlite3-dev
    libjansson-dev libqrencode-dev fonts-inter fonts-motoya-l-cedar
    libcurl4-openssl-dev ca-certificates
)
test_packages=(
    libcmocka-dev python3 locales desktop-file-utils
    libspeechd2 xvfb xdotool xclip x11-apps libx11-dev libxdamage-dev libxtst-dev
    python3-aiosmtpd openssl
    wrk iproute2 mount
    appstream shared-mime-info libglib2.0-bin
)
packaging_packages=(dpkg-dev file patchelf librsvg2-bin xz-utils)
lint_packages=(git clang-format clang-tidy shellcheck mingw-w64-x86-64-dev)
fuzz_packages=(clang libclang-rt-dev)
coverage_packages=(gcovr)

# A Node.js from elsewhere, such as nvm, serves as well, and Debian's could displace it.
command -v node >/dev/null || test_packages+=(nodejs)
command -v npm >/dev/null || test_packages+=(npm)
command -v chromium >/dev/null || test_packages+=(chromium)
PATH=$PATH:/usr/sbin command -v nginx >/dev/null || test_packages+=(nginx-light)

is_installed() {
    # A name may also be provided by another package, as pkg-config is by pkgconf.
    grep -qxF "$1" <<<"$installed"
}

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you." >&2
        echo "If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk '{ print $1 }')
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing missing packages${as_root[*]:+ with sudo}: ${missing[*]}" >&2
    # Debian would start nginx on port 80. The tests run their own, on loopback.
    if [[ " ${missing[*]} " == *" nginx-light "* ]] && command -v systemctl >/dev/null; then
        echo "Masking nginx's service; 'systemctl unmask nginx' undoes that." >&2
        "${as_root[@]}" systemctl mask nginx.service >&2
    fi
    "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

# The tools that check and test the web page. npm writes its own lock file last.
install_node_modules() {
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}
