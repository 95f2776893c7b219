# The solve*.cpp files are the public library; see cmake/Solvers.cmake.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/solve[^/]*\\.cpp$")
upsolve_library(problems SOURCES ${sources} LINKS upsolve_format upsolve_model upsolve::upsolve)

file(GLOB texts CONFIGURE_DEPENDS */*.format */*.md */*.in)
upsolve_embed(problems ${texts})
