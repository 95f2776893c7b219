pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
upsolve_library(model LINKS upsolve_support PkgConfig::XXHASH)
