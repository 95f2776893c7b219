pkg_check_modules(UPSOLVE_ARCHIVE REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(UPSOLVE_CMARK REQUIRED IMPORTED_TARGET libcmark)
upsolve_library(packaging EXCEPT programs LINKS upsolve_format upsolve_load
  PkgConfig::UPSOLVE_ARCHIVE PkgConfig::UPSOLVE_CMARK)

file(GLOB submissions CONFIGURE_DEPENDS programs/*.cpp)
file(GLOB validator_parts CONFIGURE_DEPENDS programs/*.py programs/*.sh)
upsolve_embed(packaging ${submissions} ${validator_parts})

# Never built: it shows the accepted submissions to clang-tidy.
add_library(upsolve_submissions OBJECT EXCLUDE_FROM_ALL ${submissions})
upsolve_compile_settings(upsolve_submissions)
set_target_properties(upsolve_submissions PROPERTIES UNITY_BUILD OFF)
