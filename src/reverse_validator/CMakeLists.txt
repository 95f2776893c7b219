# What a testlib validator is linked with, so that it can draw inputs. The command carries the
# archive, and the user's compiler links it, so it is never sanitized and has no debugging data.
file(GLOB_RECURSE reverse_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
add_library(upsolve_reverse_validator STATIC)
upsolve_add_batches(upsolve_reverse_validator ${reverse_sources}
  "${PROJECT_SOURCE_DIR}/src/values/value_style.cpp" "${PROJECT_SOURCE_DIR}/src/values/shapes.cpp")
upsolve_compile_settings(upsolve_reverse_validator)
set_target_properties(upsolve_reverse_validator PROPERTIES
  OUTPUT_NAME reverse_validator INTERPROCEDURAL_OPTIMIZATION OFF
  ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/src/inputs>")
target_include_directories(upsolve_reverse_validator PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(upsolve_reverse_validator PRIVATE -O1 -g0 -fno-lto -fno-sanitize=all)
