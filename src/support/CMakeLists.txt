upsolve_library(support LINKS fmt::fmt)
