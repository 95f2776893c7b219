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

# What each C and C++ program is linked with. The user's compiler does that, so the archive is plain
# machine code, which calls nothing that its source does not name.
add_library(upsolve_fork_server STATIC fork_server/fork_server.cpp)
upsolve_compile_settings(upsolve_fork_server)
set_target_properties(upsolve_fork_server PROPERTIES
  OUTPUT_NAME fork_server INTERPROCEDURAL_OPTIMIZATION OFF POSITION_INDEPENDENT_CODE ON
  ARCHIVE_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
target_include_directories(upsolve_fork_server PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(upsolve_fork_server PRIVATE
  -O2 -g0 -fno-lto -fno-sanitize=all -fno-builtin -fno-exceptions -fno-stack-protector)

upsolve_library(run EXCEPT supervisor fork_server LINKS upsolve_model Threads::Threads)
file(GLOB sources_to_carry CONFIGURE_DEPENDS
  languages/*_worker.* languages/*_compiler.* languages/drivers/*_driver.*)
upsolve_embed(run "${CMAKE_CURRENT_BINARY_DIR}/supervisor"
  "${CMAKE_CURRENT_BINARY_DIR}/libfork_server.a" ${sources_to_carry})
add_dependencies(upsolve_run upsolve_supervisor upsolve_fork_server)
