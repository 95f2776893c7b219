upsolve_library(inputs LINKS upsolve_problems upsolve_run)
upsolve_embed(inputs ../reverse_validator/testlib.h "${CMAKE_CURRENT_BINARY_DIR}/libreverse_validator.a")
add_dependencies(upsolve_inputs upsolve_reverse_validator)
