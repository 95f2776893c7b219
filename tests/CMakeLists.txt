find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

upsolve_precompile(upsolve_test_header -O0 <gmock/gmock.h> <gtest/gtest.h> LINKS GTest::gmock)

# One test program for each folder here, linked with the libraries that are named.
function(upsolve_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_test ${sources})
  upsolve_compile_settings(${folder}_test)
  target_compile_options(${folder}_test PRIVATE -O0)
  upsolve_reuse(${folder}_test upsolve_test_header)
  target_include_directories(${folder}_test PRIVATE .)
  target_compile_definitions(${folder}_test PRIVATE UPSOLVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${folder}_test PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${folder}_test NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
    PROPERTIES LABELS ${folder} ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
endfunction()

upsolve_tests(support upsolve_support)
upsolve_tests(layout upsolve_support)
upsolve_tests(format upsolve_format rapidcheck)
upsolve_tests(statement upsolve_statement)
upsolve_tests(fuzz fuzz_promises)
upsolve_tests(problems upsolve_problems upsolve_run)
upsolve_tests(inputs upsolve_inputs)
upsolve_tests(run upsolve_run upsolve_view)
upsolve_tests(load upsolve_load)
upsolve_tests(check upsolve_view upsolve_diagnosis upsolve_load)
upsolve_tests(locate upsolve_view upsolve_diagnosis upsolve_load)
upsolve_tests(property upsolve_view upsolve_packaging upsolve_check upsolve_inputs)
upsolve_tests(cli upsolve_app upsolve_view upsolve_problems nlohmann_json::nlohmann_json)
upsolve_tests(export upsolve_packaging upsolve_view upsolve_load)
upsolve_tests(collections upsolve_support nlohmann_json::nlohmann_json)
upsolve_tests(reverse_validator upsolve_inputs)
upsolve_tests(translation upsolve_view upsolve_problems)

# The sandbox's tests run again where user namespaces are refused, so that Landlock stands alone.
function(upsolve_test_without_namespaces name identity filter)
  set(test WithoutNamespaces.${name})
  add_test(NAME ${test} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run/without_namespaces.sh" ${identity}
    $<TARGET_FILE:run_test> --gtest_filter=${filter})
  set_tests_properties(${test} PROPERTIES
    LABELS run ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache/${name}")
endfunction()

set(containment "Isolation.*:Bystanders.*:Leftovers.*:Isolated/*:Cancelling.*:Ending.*:Runner.*")
upsolve_test_without_namespaces(ContainsAsRoot root ${containment})
upsolve_test_without_namespaces(ContainsAsAUser user ${containment})
upsolve_test_without_namespaces(EveryLanguage user "Languages/EachLanguage.*:Kotlin.*:Sanitizer.*")
upsolve_test_without_namespaces(WarmRuns user "Languages/Warm.*:Warm*")

# These run the command itself.
foreach(folder cli export collections reverse_validator translation)
  target_sources(${folder}_test PRIVATE cli/shell_fixture.cpp)
  add_dependencies(${folder}_test upsolve_command)
  target_compile_definitions(${folder}_test PRIVATE UPSOLVE_BINARY="$<TARGET_FILE:upsolve_command>")
endforeach()

add_subdirectory(fuzz/targets)
add_subdirectory(package)
add_subdirectory(pages)
