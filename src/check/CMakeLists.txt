pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
upsolve_library(check LINKS upsolve_judging upsolve_run upsolve_model PkgConfig::UTF8PROC)
