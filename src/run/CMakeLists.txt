# The program that lives inside each sandbox. It is static, so that it forks quickly and needs
# nothing there, and never sanitized, since a program's peak memory starts from its size.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SECCOMP REQUIRED libseccomp)
file(GLOB inside_sources CONFIGURE_DEPENDS inside/*.cpp)
add_executable(upsolve_inside ${inside_sources} descriptor.cpp error_text.cpp protocol.cpp)
upsolve_compile_settings(upsolve_inside)
set_target_properties(upsolve_inside PROPERTIES
  OUTPUT_NAME supervisor RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
target_include_directories(upsolve_inside PRIVATE "${PROJECT_SOURCE_DIR}/src" ${SECCOMP_INCLUDE_DIRS})
target_compile_options(upsolve_inside PRIVATE -fno-sanitize=all)
target_link_options(upsolve_inside PRIVATE -static -s -fno-sanitize=all)
target_link_libraries(upsolve_inside PRIVATE ${SECCOMP_STATIC_LDFLAGS})

pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
upsolve_library(run EXCEPT inside LINKS upsolve_model Threads::Threads PkgConfig::XXHASH)
upsolve_embed(run "${CMAKE_CURRENT_BINARY_DIR}/supervisor" workers/worker.py workers/Main.java)
add_dependencies(upsolve_run upsolve_inside)
