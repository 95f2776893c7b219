pkg_check_modules(UPSOLVE_ARCHIVE REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(UPSOLVE_CMARK REQUIRED IMPORTED_TARGET libcmark)
upsolve_library(packaging LINKS upsolve_format upsolve_load
  PkgConfig::UPSOLVE_ARCHIVE PkgConfig::UPSOLVE_CMARK)

file(GLOB programs CONFIGURE_DEPENDS programs/*.py programs/*.sh)
upsolve_embed(packaging ${programs})
