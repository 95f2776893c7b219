find_package(nlohmann_json REQUIRED)

# cpp-httplib comes with pkg-config's data or with a CMake package, depending on how it was built.
pkg_check_modules(HTTPLIB IMPORTED_TARGET cpp-httplib)
if(HTTPLIB_FOUND)
  add_library(httplib::httplib ALIAS PkgConfig::HTTPLIB)
  # The header's inline code calls OpenSSL and zlib, which the data lists only as private.
  target_link_libraries(PkgConfig::HTTPLIB INTERFACE ${HTTPLIB_STATIC_LIBRARIES})
else()
  find_package(httplib CONFIG REQUIRED)
endif()

find_path(UPSOLVE_CODEMIRROR lib/codemirror.js REQUIRED
  PATHS /usr/share/javascript/codemirror /usr/share/nodejs/codemirror
  DOC "The folder of CodeMirror 5, the page's editor")

upsolve_library(serve LINKS upsolve_app upsolve_packaging upsolve_view)
target_link_libraries(upsolve_serve PRIVATE httplib::httplib nlohmann_json::nlohmann_json)

set(editor "")
foreach(part lib/codemirror addon/mode/simple addon/edit/matchbrackets mode/clike/clike mode/go/go
             mode/javascript/javascript mode/python/python mode/rust/rust)
  file(READ "${UPSOLVE_CODEMIRROR}/${part}.js" text)
  string(APPEND editor "${text}")
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/editor.js.new" "${editor}")
file(COPY_FILE "${CMAKE_CURRENT_BINARY_DIR}/editor.js.new" "${CMAKE_CURRENT_BINARY_DIR}/editor.js"
  ONLY_IF_DIFFERENT)
configure_file("${UPSOLVE_CODEMIRROR}/lib/codemirror.css" editor.css COPYONLY)

file(GLOB page_files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
upsolve_embed(serve ${page_files}
  "${CMAKE_CURRENT_BINARY_DIR}/editor.js" "${CMAKE_CURRENT_BINARY_DIR}/editor.css")
