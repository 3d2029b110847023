# shellcheck shell=bash
# shellcheck disable=SC2034 # the lists are used by the scripts that source this file
# The system packages that the scripts need, by their Debian names, and how to get them.

# Each program needs its own packages and those of the one before.
cli_packages=(
    gcc libc6-dev cmake ninja-build pkg-config gettext
    libutf8proc-dev libsqlite3-dev libjansson-dev libexpat1-dev
)
server_packages=(
    "${cli_packages[@]}" libmicrohttpd-dev libsodium-dev libcurl4-openssl-dev ca-certificates
)
build_packages=(
    "${server_packages[@]}" libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev libcairo2-dev
    libfontconfig-dev libharfbuzz-dev libfribidi-dev libqrencode-dev
    libdecor-0-plugin-1-cairo fonts-inter fonts-motoya-l-cedar
)
# For the page that plays with no server. The desktop game does without them.
browser_packages=(clang lld wasi-libc libclang-rt-dev-wasm32 esbuild librsvg2-bin)
test_packages=(
    "${browser_packages[@]}"
    libcmocka-dev python3 locales desktop-file-utils fonts-dejavu-core
    libspeechd2 xvfb xdotool xclip x11-apps libx11-dev libxdamage-dev libxtst-dev
    python3-aiosmtpd openssl
    wrk iproute2 mount
    appstream shared-mime-info libglib2.0-bin
)
packaging_packages=("${browser_packages[@]}" dpkg-dev file patchelf xz-utils)
lint_packages=(git clang-format clang-tidy shellcheck mingw-w64-x86-64-dev)
fuzz_packages=(clang libclang-rt-dev)
coverage_packages=(gcovr)

least_node=18.18

# A Node.js from elsewhere, such as nvm, serves as well, and Debian's could displace it.
command -v node >/dev/null || test_packages+=(nodejs)
command -v npm >/dev/null || test_packages+=(npm)
PATH=$PATH:/usr/sbin command -v nginx >/dev/null || test_packages+=(nginx-light)

# The version that apt would install. It fails for a name such as Ubuntu's chromium, which has none.
candidate() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: //p' | grep -vxF '(none)'
}

is_recent_node() {
    printf '%s\n' "$least_node" "${1#v}" | sort --version-sort --check=quiet
}

is_offered() {
    case $1 in
    nodejs | npm) is_recent_node "$(candidate nodejs)" ;;
    *) candidate "$1" >/dev/null ;;
    esac
}

# One name that this system lacks would make apt refuse all the others.
drop_unoffered() {
    local package offered=()
    # shellcheck disable=SC2016 # apt fills this in
    [[ $(apt-get indextargets --format '$(FILENAME)') == *Packages* ]] || return 0
    for package in "${missing[@]}"; do
        if is_offered "$package"; then
            offered+=("$package")
        else
            echo "This system offers no suitable $package, so it is left out." >&2
        fi
    done
    missing=("${offered[@]}")
}

list_missing() {
    local package installed
    # A name may also be provided by another package, as pkg-config is by pkgconf.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk '{ print $1 }')
    for package in "$@"; do
        grep -qxF "$package" <<<"$installed" || missing+=("$package")
    done
}

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you." >&2
        echo "If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local missing=() as_root=()
    list_missing "$@"
    ((${#missing[@]})) || return 0
    drop_unoffered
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
    drop_unoffered # a new system had no lists until now
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

# Sets CHROMIUM, for the page's tests. Ubuntu's chromium-browser may only ask for its snap.
# The headless shell comes first, since it runs them in a third of the processor time.
find_chromium() {
    local name
    for name in ${CHROMIUM:+"$CHROMIUM"} chromium{-headless-shell,,-browser} google-chrome; do
        "$name" --version >/dev/null 2>&1 || continue
        CHROMIUM=$(command -v "$name")
        export CHROMIUM
        return
    done
    return 1
}

require_chromium() {
    find_chromium || install_missing chromium-headless-shell
    find_chromium && return
    echo "The page's tests need Chromium or Google Chrome, and neither runs here." >&2
    echo "On Ubuntu, run: sudo snap install chromium. Or set CHROMIUM to the browser's path." >&2
    return 1
}

require_node() {
    local version
    version=$(node --version 2>/dev/null) || version=""
    is_recent_node "$version" && command -v npm >/dev/null && return
    echo "The page's tests need Node.js $least_node or later, with npm; found: ${version:-none}." >&2
    echo "On Ubuntu, run: sudo snap install node --classic. Or get it from nodejs.org." >&2
    return 1
}

# The tools that check and test the web page. npm writes its own lock file last.
install_node_modules() {
    require_node || return
    [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] ||
        npm ci --prefix tests --no-audit --no-fund >&2
}

# Both are tried, so that one run names all that is lacking.
install_page_tools() {
    local status=0
    require_chromium || status=1
    install_node_modules || status=1
    return $status
}
