function(page_test name file)
  add_test(NAME pages.${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/${file}.test.js" ${ARGN})
  set_tests_properties(pages.${name} PROPERTIES LABELS pages SKIP_RETURN_CODE 77 ENVIRONMENT
    "UPSOLVE_BINARY=$<TARGET_FILE:upsolve_command>;LANGUAGE=en;UPSOLVE_DIAGNOSE=0;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
endfunction()

foreach(name files pages server daily parts finding class drafts compatibility needs)
  page_test(${name} ${name})
endforeach()
page_test(journeys journeys en)
page_test(journeys_in_korean journeys ko)

# CTest starts the costliest tests first, so that no core is idle while a long one ends.
set_tests_properties(pages.daily pages.server pages.pages pages.parts pages.drafts pages.journeys
  pages.journeys_in_korean PROPERTIES COST 100)
