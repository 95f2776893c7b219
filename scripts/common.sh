# shellcheck shell=bash
# What the scripts share. Nothing here reads standard input, writes to standard output or changes
# folder: those belong to the program that scripts/run starts.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=$root/build
# shellcheck disable=SC2034  # For the scripts that source this one.
test_groups=(run sandbox java javascript pypy rust go csharp test)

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

# is_at_least VERSION LEAST
is_at_least() { [[ -n $1 ]] && printf '%s\n' "$2" "$1" | sort --check=quiet --version-sort; }

# Prints the version of a program on the PATH, or nothing.
version_of() {
  [[ $("$1" --version 2>/dev/null </dev/null) =~ [0-9]+(\.[0-9]+)+ ]] && echo "${BASH_REMATCH[0]}"
  return 0
}

# Prints the version that apt would install, without Debian's epoch and revision, or nothing.
offered_version() {
  local pattern='Candidate: ([0-9]+:)?([0-9][0-9.]*)'
  [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null </dev/null) =~ $pattern ]] && echo "${BASH_REMATCH[2]}"
  return 0
}

# Prints "-16" for the clang that the lint is tuned to, or nothing where the system has only another.
clang_suffix() {
  if command -v "$1-16" >/dev/null || [[ -n $(offered_version "$1-16") ]]; then echo -16; fi
}

# Prints "PACKAGE PROGRAM LEAST" for the named groups, less what a program on the PATH stands in for.
wanted_packages() {
  local group package program least
  while read -r group package program least; do
    [[ " $* " == *" $group "* ]] || continue
    [[ $program != g++ ]] || program=${CXX:-g++}
    if [[ -n $least ]]; then
      is_at_least "$(version_of "${program%% *}")" "$least" && continue
    elif [[ -n $program ]]; then
      command -v "$program" >/dev/null && continue
    fi
    echo "$package ${program%% *} $least"
  done <"$root/scripts/packages.txt"
}

# Of PACKAGE|OTHER, prints the other, which may be nothing, only where apt does not offer the first.
chosen_package() {
  if [[ $1 == *'|'* && -z $(offered_version "${1%|*}") ]]; then echo "${1#*|}"; else echo "${1%|*}"; fi
}

# Until apt has fetched its lists, it offers nothing, whatever the system has.
has_package_lists() { [[ -n $(apt-get indextargets 'Created-By: Packages' 2>/dev/null </dev/null) ]]; }

# Like wanted_packages, less those that are installed, or optional and not offered.
# One that is listed with a version is too old.
missing_packages() {
  local installed package program least chosen
  installed=$(dpkg-query -W -f '[${db:Status-Status} ${Package}]' 2>/dev/null) || true
  while read -r package program least; do
    if [[ -z $least ]]; then
      [[ $installed != *"[installed ${package%|*}]"* ]] || continue
      chosen=$(chosen_package "$package")
      [[ $installed != *"[installed $chosen]"* ]] || continue
      if [[ -z $chosen ]] && has_package_lists; then continue; fi
    fi
    echo "$package $program $least"
  done < <(wanted_packages "$@")
}

# check_versions installed|offered GROUP...: names all that is too old, and then fails.
check_versions() {
  local package program least found where status=0
  while read -r package program least; do
    [[ -n $least ]] || continue
    found=$(version_of "$program") where="$program on the PATH is"
    [[ $1 == installed ]] || found=$(offered_version "$package") where="this system offers"
    if [[ -z $found ]] || is_at_least "$found" "$least"; then continue; fi
    say "$package is too old: $where $found, and $least or later is needed"
    status=1
  done < <(wanted_packages "${@:2}")
  ((status == 0)) || say "put newer ones first on the PATH, or use Debian 12, Ubuntu 24.04 or later"
  return $status
}

# install_packages GROUP...
install_packages() {
  local missing=() package as_root=()
  if ! command -v apt-get >/dev/null; then
    while read -r package _; do
      package=${package%|}
      missing+=("${package#*|}")
    done < <(wanted_packages "$@")
    [[ -x $build/upsolve && $* != *test* ]] ||
      say "this system needs its own equivalents of these Debian packages: ${missing[*]}"
    check_versions installed "$@"
    return
  fi
  [[ -n $(missing_packages "$@") ]] || return 0

  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
  say "looking for missing packages"
  # One dead source fails the update, though the others may still have all that is needed.
  quietly "${apt[@]}" update || true
  check_versions offered "$@" || return

  while read -r package _; do
    package=$(chosen_package "$package")
    [[ -z $package ]] || missing+=("$package")
  done < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  say "installing ${missing[*]}"
  if ! quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; then
    say "run this as root, then try again: apt-get install ${missing[*]}"
    return 1
  fi
  check_versions installed "$@"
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

# Turns Ninja's output into one updating line on a terminal, and a line for each quarter in a log.
# Prints all else that it reads.
show_progress() {
  local line finished total quarter=0 updating=false
  while IFS= read -r line; do
    if [[ ! $line =~ ^\[step\ ([0-9]+)/([0-9]+)\]\ (.*) ]]; then
      printf '%s\n' "$line"
      continue
    fi
    finished=${BASH_REMATCH[1]} total=${BASH_REMATCH[2]}
    # CMake's checks of its own files are counted apart, and run even when nothing has changed.
    [[ ${BASH_REMATCH[3]} != Re-* ]] || continue
    if [[ -t 2 && ${TERM:-} != dumb ]]; then
      printf '\rupsolve: built %s of %s steps\e[K' "$finished" "$total" >&2
      updating=true
    elif ((4 * finished / total > quarter)); then
      quarter=$((4 * finished / total))
      say "built $finished of $total steps"
    fi
  done
  if $updating; then printf '\r\e[K' >&2; fi
}

# build_with_progress CMAKE-BUILD-ARGS...: shows the compiler's messages only if the build fails.
build_with_progress() {
  local log
  log=$(
    set -o pipefail
    NINJA_STATUS='[step %f/%t] ' cmake --build "$@" 2>&1 </dev/null | show_progress
  ) && return
  printf '%s\n' "$log" >&2
  return 1
}
