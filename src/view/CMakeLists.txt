find_package(nlohmann_json REQUIRED)
upsolve_library(view LINKS upsolve_model)
target_link_libraries(upsolve_view PRIVATE nlohmann_json::nlohmann_json)

file(GLOB page_files CONFIGURE_DEPENDS html/assets/*.html html/assets/*.css html/assets/*.js)
upsolve_embed(view ${page_files})
