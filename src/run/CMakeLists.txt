# The program that lives inside each sandbox. It is static, so that it forks quickly and needs
# nothing there, and never sanitized, since a program's peak memory starts from its size.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SECCOMP REQUIRED libseccomp)
file(GLOB supervisor_sources CONFIGURE_DEPENDS supervisor/*.cpp)
add_executable(upsolve_supervisor ${supervisor_sources}
  sandbox/descriptor.cpp sandbox/error_text.cpp sandbox/protocol.cpp)
upsolve_compile_settings(upsolve_supervisor)
set_target_properties(upsolve_supervisor PROPERTIES
  OUTPUT_NAME supervisor RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
target_include_directories(upsolve_supervisor PRIVATE "${PROJECT_SOURCE_DIR}/src" ${SECCOMP_INCLUDE_DIRS})
target_compile_options(upsolve_supervisor PRIVATE -fno-sanitize=all)
target_link_options(upsolve_supervisor PRIVATE -static -s -fno-sanitize=all)
target_link_libraries(upsolve_supervisor PRIVATE ${SECCOMP_STATIC_LDFLAGS})

upsolve_library(run EXCEPT supervisor LINKS upsolve_model Threads::Threads)
file(GLOB sources_to_carry CONFIGURE_DEPENDS languages/*_worker.* languages/drivers/*_driver.*)
upsolve_embed(run "${CMAKE_CURRENT_BINARY_DIR}/supervisor" ${sources_to_carry})
add_dependencies(upsolve_run upsolve_supervisor)
