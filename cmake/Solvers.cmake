# upsolve::upsolve, the public library: the solvers alone.

find_package(CaDiCaL MODULE REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(UPSOLVE_GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
pkg_check_modules(UPSOLVE_HIGHWAY REQUIRED IMPORTED_TARGET GLOBAL libhwy-contrib libhwy)

file(GLOB_RECURSE solver_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/problems/solve*.cpp")
add_library(upsolve STATIC ${solver_sources})
add_library(upsolve::upsolve ALIAS upsolve)
upsolve_compile_settings(upsolve)
set_target_properties(upsolve PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(upsolve
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(upsolve PUBLIC PkgConfig::UPSOLVE_GMP)
target_link_libraries(upsolve PRIVATE PkgConfig::UPSOLVE_HIGHWAY)
target_link_libraries(upsolve PRIVATE CaDiCaL::CaDiCaL)
