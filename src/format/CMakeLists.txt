find_package(pegtl REQUIRED)
upsolve_library(format LINKS upsolve_values)
target_link_libraries(upsolve_format PRIVATE taocpp::pegtl)

target_link_libraries(upsolve_format PUBLIC PkgConfig::UPSOLVE_HIGHWAY)
# It includes itself once for each instruction set.
set_source_files_properties(read/bulk_vectors.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
