# shellcheck shell=bash
# Sourced after common.sh: runs Swift's tools, from PATH or else from a Debian 13 unpacked in $TOOLS.

SWIFT_ROOT=$TOOLS/swift
# shellcheck disable=SC2034 # For the scripts that source this one.
SWIFT_FLAGS=(-debug-info-format none -Xswiftc -warnings-as-errors)

# Debian 13 is the first to package Swift 6 (6.0.3). It takes 2.7 GB.
install_swift() {
    command -v swift >/dev/null && return
    if ! command -v mmdebstrap >/dev/null || ! command -v bwrap >/dev/null; then
        { [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; } ||
            fail "put Swift 6 on PATH (https://www.swift.org/install), or install mmdebstrap and bubblewrap"
        say "Installing mmdebstrap and bubblewrap"
        apt-get -qq update
        DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends \
            mmdebstrap bubblewrap debian-archive-keyring >&2
    fi
    [ -e "$SWIFT_ROOT/.complete" ] && return
    say "Installing Swift"
    rm -rf "$SWIFT_ROOT"
    mkdir -p "$TOOLS"
    mmdebstrap --quiet --variant=apt --aptopt='Acquire::Retries "5"' \
        --include=swiftlang,libc6-dev,libstdc++-14-dev,g++,git trixie "$SWIFT_ROOT" </dev/null >&2
    touch "$SWIFT_ROOT/.complete"
}

# with_swift COMMAND...: runs a command where `swift` and `swiftc` are on PATH.
with_swift() {
    if command -v swift >/dev/null; then
        "$@"
    else
        bwrap --bind "$SWIFT_ROOT" / --proc /proc --dev /dev --tmpfs /tmp --bind "$ROOT" "$ROOT" \
            --chdir "$PWD" --setenv PATH /usr/bin --setenv HOME /tmp --unsetenv TMPDIR --die-with-parent "$@"
    fi
}

need_xcode() {
    [ "$(uname)" = Darwin ] || fail "building for iOS needs a Mac with Xcode 16 or later, rustup, and XcodeGen or Homebrew.
Here, 'scripts/test swift' runs every check that needs no Xcode."
    local xcode
    xcode=$(xcodebuild -version 2>/dev/null | sed -n 's/^Xcode \([0-9]*\).*/\1/p') || true
    [ "${xcode:-0}" -ge 16 ] ||
        fail "Xcode 16 or later is needed. If it is installed, run: sudo xcode-select --switch /Applications/Xcode.app"
    command -v rustup >/dev/null || fail "rustup is needed: see https://rustup.rs"
}

# copy_swift_bindings debug|release: puts in the package the generated bindings, the Rust library
# for this machine, and the notices.
copy_swift_bindings() {
    if [ "$1" = release ]; then scripts/bindings --release; else scripts/bindings; fi
    mkdir -p ios/Sources/WarplineCore
    cp -p target/bindings/swift/WarplineCore.swift ios/Sources/WarplineCore/
    cp -p target/bindings/swift/WarplineFFI.h ios/Sources/WarplineFFI/
    ln -sf "$ROOT/target/$1/libwarpline.a" ios/Sources/WarplineFFI/
    cp -p rust-core/notices.txt ios/Sources/WarplineUI/ThirdPartyNotices.txt
}

# Prints the version in the root Cargo.toml, which project.yml takes from WARPLINE_VERSION.
workspace_version() {
    cargo pkgid --locked --package warpline | sed 's/.*[#@]//'
}
