# A room is one folder of src/, built as one static library named upsolve_<folder>.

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

# upsolve_room(NAME [SOURCES file...] [LINKS library...]); the sources default to the folder's *.cpp.
function(upsolve_room name)
  cmake_parse_arguments(PARSE_ARGV 1 room "" "" "SOURCES;LINKS")
  if(NOT room_SOURCES)
    file(GLOB room_SOURCES CONFIGURE_DEPENDS *.cpp)
  endif()
  add_library(upsolve_${name} STATIC ${room_SOURCES})
  upsolve_compile_settings(upsolve_${name})
  target_include_directories(upsolve_${name} PUBLIC
    "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")
  target_link_libraries(upsolve_${name} PUBLIC ${room_LINKS})
endfunction()

# upsolve_embed(ROOM file...) compiles files into a room. "ROOM/embedded.hpp" then declares
# upsolve::ROOM::embedded(name), where the name is the file's path from the room's folder (or from
# the room's build folder, for a file that the build makes).
function(upsolve_embed room)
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
    string(MAKE_C_IDENTIFIER "upsolve_${room}_${name}" symbol)
    string(APPEND blobs "UPSOLVE_BLOB(${symbol}, \"${path}\")\n")
    string(APPEND lookups "  if (name == \"${name}\") return {${symbol}, ${symbol}_end};\n")
    list(APPEND paths "${path}")
  endforeach()
  set(stem "${PROJECT_BINARY_DIR}/generated/${room}/embedded")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.hpp.in" "${stem}.hpp" @ONLY)
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" "${stem}.cpp" @ONLY)
  target_sources(upsolve_${room} PRIVATE "${stem}.cpp")
  set_source_files_properties("${stem}.cpp" PROPERTIES
    OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
