pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
upsolve_library(support LINKS fmt::fmt PkgConfig::UTF8PROC)

find_program(UPSOLVE_MSGFMT msgfmt REQUIRED)
set(korean "${PROJECT_SOURCE_DIR}/po/ko.po")
add_custom_command(OUTPUT ko.mo DEPENDS "${korean}"
  COMMAND "${UPSOLVE_MSGFMT}" --no-hash -o ko.mo "${korean}" VERBATIM)
upsolve_embed(support "${CMAKE_CURRENT_BINARY_DIR}/ko.mo")
