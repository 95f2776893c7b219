#!/usr/bin/env bash
# The Debian package names what it needs, and what it holds needs no checkout.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$build/CPackConfig.cmake" -B "$work"
expect bubblewrap dpkg-deb --field upsolve_*.deb Depends
expect libstdc++6 dpkg-deb --field upsolve_*.deb Depends
expect default-jdk-headless dpkg-deb --field upsolve_*.deb Recommends
expect "git, curl" dpkg-deb --field upsolve_*.deb Suggests
dpkg-deb --extract upsolve_*.deb unpacked
expect_working_command "$work/unpacked/usr/bin/upsolve"
expect_working_library -DCMAKE_PREFIX_PATH="$work/unpacked/usr"
