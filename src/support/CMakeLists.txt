pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
upsolve_library(support LINKS fmt::fmt PkgConfig::UTF8PROC)
