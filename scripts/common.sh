# shellcheck shell=bash
# What the scripts share. Nothing here reads standard input, writes to standard output or changes
# folder: those belong to the program that scripts/run starts.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=$root/build

say() { printf 'upsolve: %s\n' "$*" >&2; }

# Runs a command, and shows what it printed only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) && return
  printf '%s\n' "$log" >&2
  return 1
}

# Runs a command while no other script installs or builds in this checkout.
exclusively() {
  mkdir -p "$build" || return
  { flock 9 && "$@"; } 9>"$build/.lock"
}

# Prints the packages of the named groups, less those that a program on the PATH stands in for.
wanted_packages() {
  local group package program
  while read -r group package program; do
    [[ " $* " == *" $group "* ]] || continue
    [[ -n $program ]] && command -v "$program" >/dev/null && continue
    echo "$package"
  done <"$root/scripts/packages.txt"
}

# install_packages GROUP...
install_packages() {
  local wanted missing=() installed package as_root=()
  mapfile -t wanted < <(wanted_packages "$@")
  if ! command -v apt-get >/dev/null; then
    [[ -x $build/upsolve && $* == run ]] ||
      say "this system needs its own equivalents of these Debian packages: ${wanted[*]}"
    return 0
  fi

  installed=$(dpkg-query -W -f '[${db:Status-Status} ${Package}]' "${wanted[@]}" 2>/dev/null) || true
  for package in "${wanted[@]}"; do
    [[ $installed == *"[installed $package]"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
  # One dead source fails the update, though the others may still have all that is needed.
  quietly "${apt[@]}" update || true
  quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" && return
  say "run this as root, then try again: apt-get install ${missing[*]}"
  return 1
}

# False too for a build folder that was made before the checkout was moved or copied.
is_configured() {
  local cached
  [[ -f $build/build.ninja && -f $build/CMakeCache.txt ]] || return
  cached=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$build/CMakeCache.txt")
  [[ $cached -ef $root ]]
}

# configure PRESET
configure() {
  local fresh=()
  is_configured || fresh=(--fresh)
  quietly cmake -S "$root" --preset "$1" "${fresh[@]}"
}
