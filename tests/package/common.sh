# shellcheck shell=bash
# Each test here takes the checkout and its build folder, and works in a folder of its own.
set -euo pipefail

checkout=$1
build=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$checkout/tests/package/consumer" .
export XDG_CACHE_HOME=$work/cache XDG_STATE_HOME=$work/state LC_ALL=C

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect TEXT COMMAND...: the command succeeds, and its output holds the text.
expect() {
  local output
  output=$("${@:2}") || fail "exit status $? from ${*:2}: $output"
  [[ $output == *"$1"* ]] || fail "no \"$1\" in the output of ${*:2}: $output"
}

# Runs a command with empty folders in place of the checkout and its build.
without_checkout() { bwrap --dev-bind / / --tmpfs "$build" --tmpfs "$checkout" "$@"; }

expect_served_page() {
  without_checkout node -e '
    const server = require("child_process").spawn(process.argv[1], ["serve", "--port", "0"]);
    process.exitCode = 1;
    server.stdout.once("data", async (address) => {
      const script = await fetch(String(address).trim().replace("/?", "/page.js?"));
      if ((await script.text()).includes("class Finder")) process.exitCode = 0;
      server.kill();
    });' "$1" || fail "$1 does not serve its page"
}

expect_working_command() {
  local upsolve=$1
  cp "$checkout/tests/programs/rain/right/scan.c" .
  expect 'height[w]' without_checkout "$upsolve" show rain
  expect '예제 입력' without_checkout "$upsolve" show rain --lang ko
  expect 6 without_checkout "$upsolve" solve rain <<<'3 4 3 0 0 3'
  expect '5 inputs found no failure' without_checkout "$upsolve" check rain scan.c --runs 5
  expect_served_page "$upsolve"
  local share=${upsolve%/bin/upsolve}/share
  expect '.SS check' cat "$share/man/man1/upsolve.1"
  expect --reference cat "$share/bash-completion/completions/upsolve"
  expect '#compdef upsolve' cat "$share/zsh/vendor-completions/_upsolve"
  expect 'complete -c upsolve' cat "$share/fish/vendor_completions.d/upsolve.fish"
}

# expect_working_library CMAKE-ARGS...
expect_working_library() {
  without_checkout cmake -S consumer -B consumer/build -G Ninja "$@"
  without_checkout cmake --build consumer/build
  expect 'rain 6, pipe 9, lab 2' consumer/build/consumer
}
