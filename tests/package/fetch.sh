#!/usr/bin/env bash
# FetchContent builds the solvers alone, and needs none of the command's libraries.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# A repository of the files as they are now, committed or not.
export GIT_CONFIG_GLOBAL=/dev/null
git init --quiet --initial-branch=main origin
cp -r "$checkout"/{CMakeLists.txt,cmake,include,src} origin
git -C origin add .
git -C origin -c user.name=test -c user.email= commit --quiet --message=Snapshot

expect_working_library -DUPSOLVE_URL="file://$work/origin" -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_DISABLE_FIND_PACKAGE_{fmt,CLI11,nlohmann_json,pegtl,GTest}=ON
built=$(find consumer/build/_deps/upsolve-build \( -name '*.a' -o -name upsolve \) -printf '%f')
[[ $built == libupsolve.a ]] || fail "more than the solvers was built: $built"
