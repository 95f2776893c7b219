find_package(nlohmann_json REQUIRED)
pkg_check_modules(UPSOLVE_READERS REQUIRED IMPORTED_TARGET libarchive pugixml tomlplusplus yaml-cpp)
upsolve_library(load LINKS upsolve_inputs upsolve_judging)
target_link_libraries(upsolve_load PRIVATE PkgConfig::UPSOLVE_READERS nlohmann_json::nlohmann_json)
# Only linked, since RE2's compile flags would keep the precompiled header from being used.
target_link_libraries(upsolve_load PRIVATE $<LINK_ONLY:upsolve_statement>)
