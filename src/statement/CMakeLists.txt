pkg_check_modules(STATEMENT REQUIRED IMPORTED_TARGET GLOBAL gumbo libcmark re2)
upsolve_library(statement LINKS upsolve_format PkgConfig::STATEMENT)

file(GLOB phrase_tables CONFIGURE_DEPENDS phrases/*.phrases)
upsolve_embed(statement ${phrase_tables})
