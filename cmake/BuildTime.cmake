# How the build is kept short. docs/contributor/development.md gives the reasons.

option(UPSOLVE_QUICK_BUILD "With g++, precompile headers and fully optimise only hot code" OFF)
option(UPSOLVE_SUBFOLDER_BATCHES "In a unity build, compile each subfolder on its own" OFF)

# The hot code: regular expressions for paths from src/. It keeps the build type's optimisation, as
# the solvers and the supervisor do. All other code of the command is cold.
set(upsolve_hot_sources
  "format/(read|model|generate)/"
  "values/"
  "judging/compare"
  "problems/arma/wall_text")

# -Og compiles faster than -O0, since it inlines away most small templates. The other passes that it
# would run cost more to build than they gain in cold code.
set(upsolve_cold_flags -Og -fstack-reuse=none -fno-lifetime-dse -fno-tree-fre -fno-forward-propagate
  -fno-ipa-modref -fno-ipa-pure-const -fno-tree-sink -fno-tree-dominator-opts -fno-cprop-registers
  -fno-guess-branch-probability -fno-shrink-wrap)

set(upsolve_quick OFF)
if(UPSOLVE_QUICK_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(upsolve_quick ON)
  # g++ collects its garbage from 128 MB on, which frees little in a unity batch.
  add_compile_options(--param=ggc-min-heapsize=524288)
endif()

# upsolve_precompile(NAME LEVEL header... LINKS library...) makes a header for upsolve_reuse.
function(upsolve_precompile name level)
  if(NOT upsolve_quick)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" LINKS)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  upsolve_compile_settings(${name})
  target_compile_options(${name} PRIVATE ${level})
  target_link_libraries(${name} PRIVATE fmt::fmt ${arg_LINKS})
  target_precompile_headers(${name} PRIVATE
    <algorithm> <array> <charconv> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory>
    <mutex> <numeric> <optional> <set> <span> <string> <thread> <unordered_map> <unordered_set>
    <variant> <vector> <fmt/format.h> <fmt/ranges.h>
    ${arg_UNPARSED_ARGUMENTS})
  set_target_properties(${name} PROPERTIES UPSOLVE_LEVEL "${level}")
endfunction()

# Compiles a target with a precompiled header, and at its optimisation level. g++ 12 accepts a
# header from another level, and can then crash.
function(upsolve_reuse target header)
  if(upsolve_quick)
    get_target_property(level ${header} UPSOLVE_LEVEL)
    target_compile_options(${target} PRIVATE ${level})
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} REUSE_FROM ${header})
  endif()
endfunction()
