#!/usr/bin/env bash
# An installed tree needs no checkout, and can be moved.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix "$work/first"
mv first moved
expect_working_command "$work/moved/bin/upsolve"
expect_working_library -DCMAKE_PREFIX_PATH="$work/moved"
