foreach(way install deb fetch)
  add_test(NAME Package.${way}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${way}.sh" "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  set_tests_properties(Package.${way} PROPERTIES LABELS package)
endforeach()
# Both write the build folder's install manifest.
set_tests_properties(Package.install Package.deb PROPERTIES RESOURCE_LOCK install_manifest)
