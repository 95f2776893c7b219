# The solve*.cpp files are the public library; see cmake/Solvers.cmake.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(solve[^/]*|submission)\\.cpp$")
upsolve_library(problems SOURCES ${sources} LINKS upsolve_format upsolve_model upsolve::upsolve)

file(GLOB submissions CONFIGURE_DEPENDS */submission.cpp)
file(GLOB texts CONFIGURE_DEPENDS */*.format */*.md */*.in */*.py)
upsolve_embed(problems ${submissions} ${texts})

# Never built: it shows the accepted submissions to clang-tidy.
add_library(upsolve_submissions OBJECT EXCLUDE_FROM_ALL ${submissions})
upsolve_compile_settings(upsolve_submissions)
set_target_properties(upsolve_submissions PROPERTIES UNITY_BUILD OFF)
