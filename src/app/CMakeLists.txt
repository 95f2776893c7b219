upsolve_library(app LINKS upsolve_load upsolve_check upsolve_judging PkgConfig::XXHASH)
