# Not an imported target: RE2's -pthread would keep the precompiled header from being used.
pkg_check_modules(STATEMENT REQUIRED gumbo libcmark re2)
upsolve_library(statement LINKS upsolve_format upsolve_model ${STATEMENT_LINK_LIBRARIES})
target_include_directories(upsolve_statement SYSTEM PRIVATE ${STATEMENT_INCLUDE_DIRS})

file(GLOB phrase_tables CONFIGURE_DEPENDS phrases/*.phrases)
upsolve_embed(statement ${phrase_tables})
