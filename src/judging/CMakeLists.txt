upsolve_library(judging LINKS upsolve_run upsolve_model)
