cmake_minimum_required(VERSION 3.25)
project(upsolve VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Finds the smallest input that breaks a contest program")

option(UPSOLVE_COMMAND "Build the upsolve command" ${PROJECT_IS_TOP_LEVEL})
option(UPSOLVE_TESTS "Build the tests" OFF)
option(UPSOLVE_FUZZ "Link the fuzz targets among the tests with libFuzzer" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Libraries)
include(BuildTime)
include(Solvers)

if(UPSOLVE_COMMAND)
  find_package(fmt REQUIRED)
  find_package(Threads REQUIRED)
  upsolve_precompile(upsolve_cold_header "$<$<CONFIG:Release>:${upsolve_cold_flags}>")
  foreach(folder support values format statement model problems run reverse_validator inputs judging check
                 diagnosis load export view app serve cli)
    add_subdirectory(src/${folder})
  endforeach()
  if(UPSOLVE_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(Package)
endif()
