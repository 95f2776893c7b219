# Each folder of src/ is built as one static library named upsolve_<folder>.

function(upsolve_compile_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_STANDARD 20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # When it optimises, g++ 12 sees overlapping copies in plain std::string code.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# upsolve_library(NAME [SOURCES file...] [EXCEPT subfolder...] [LINKS library...] [ONE_BATCH])
# The sources default to every *.cpp under the folder, apart from the EXCEPT subfolders. A unity
# build compiles each subfolder as one batch, or with ONE_BATCH the whole library.
function(upsolve_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg ONE_BATCH "" "SOURCES;EXCEPT;LINKS")
  if(NOT arg_SOURCES)
    file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    foreach(subfolder IN LISTS arg_EXCEPT)
      list(FILTER arg_SOURCES EXCLUDE REGEX "^${subfolder}/")
    endforeach()
  endif()
  add_library(upsolve_${name} STATIC ${arg_SOURCES})
  upsolve_compile_settings(upsolve_${name})
  target_include_directories(upsolve_${name} PUBLIC
    "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")
  target_link_libraries(upsolve_${name} PUBLIC ${arg_LINKS})

  set_target_properties(upsolve_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source)
    set(batch ${name})
    if(NOT arg_ONE_BATCH AND source MATCHES "^([^/]+)/")
      set(batch ${CMAKE_MATCH_1})
    endif()
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${batch})
  endforeach()
endfunction()

# upsolve_embed(LIBRARY file...) compiles files into a library. "LIBRARY/embedded.hpp" then declares
# upsolve::LIBRARY::embedded(name), where the name is the file's path from the library's folder (or from
# the library's build folder, for a file that the build makes).
function(upsolve_embed library)
  set(blobs "")
  set(lookups "")
  set(paths "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file OUTPUT_VARIABLE path)
    cmake_path(IS_PREFIX CMAKE_CURRENT_BINARY_DIR "${path}" built)
    if(built)
      file(RELATIVE_PATH name "${CMAKE_CURRENT_BINARY_DIR}" "${path}")
    else()
      file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${path}")
    endif()
    string(MAKE_C_IDENTIFIER "upsolve_${library}_${name}" symbol)
    string(APPEND blobs "UPSOLVE_BLOB(${symbol}, \"${path}\")\n")
    string(APPEND lookups "  if (name == \"${name}\") return {${symbol}, ${symbol}_end};\n")
    list(APPEND paths "${path}")
  endforeach()
  set(stem "${PROJECT_BINARY_DIR}/generated/${library}/embedded")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.hpp.in" "${stem}.hpp" @ONLY)
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" "${stem}.cpp" @ONLY)
  target_sources(upsolve_${library} PRIVATE "${stem}.cpp")
  set_source_files_properties("${stem}.cpp" PROPERTIES
    OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
