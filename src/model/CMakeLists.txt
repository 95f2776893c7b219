upsolve_library(model LINKS upsolve_format)
