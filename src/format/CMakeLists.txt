find_package(pegtl REQUIRED)
upsolve_room(format LINKS upsolve_support)
target_link_libraries(upsolve_format PRIVATE taocpp::pegtl)
