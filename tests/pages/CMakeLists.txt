foreach(name files pages server daily compatibility needs)
  add_test(NAME pages.${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
  set_tests_properties(pages.${name} PROPERTIES LABELS pages SKIP_RETURN_CODE 77 ENVIRONMENT
    "UPSOLVE_BINARY=$<TARGET_FILE:upsolve_command>;LANGUAGE=en;UPSOLVE_DIAGNOSE=0;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
endforeach()

# CTest starts the costliest tests first, so that no core is idle while a long one ends.
set_tests_properties(pages.daily pages.server pages.pages PROPERTIES COST 100)
