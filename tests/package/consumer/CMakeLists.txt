cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(UPSOLVE_URL)
  include(FetchContent)
  FetchContent_Declare(upsolve GIT_REPOSITORY "${UPSOLVE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(upsolve)
else()
  find_package(upsolve 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE upsolve::upsolve)
