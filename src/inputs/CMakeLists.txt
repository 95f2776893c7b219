upsolve_library(inputs LINKS upsolve_problems upsolve_run)
upsolve_embed(inputs ../drawer/testlib.h "${CMAKE_CURRENT_BINARY_DIR}/libdrawer.a")
add_dependencies(upsolve_inputs upsolve_drawer)
