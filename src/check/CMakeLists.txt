upsolve_library(check LINKS upsolve_judging upsolve_run)
