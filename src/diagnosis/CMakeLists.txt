upsolve_library(diagnosis LINKS upsolve_check)
file(GLOB runtimes CONFIGURE_DEPENDS languages/*.c languages/*.java languages/*.py)
upsolve_embed(diagnosis ${runtimes})
