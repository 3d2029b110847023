cmake_minimum_required(VERSION 3.21)
project(tictactoe VERSION 0.1.0 DESCRIPTION "Noughts and crosses" LANGUAGES C)

option(TTT_DESKTOP "Build the desktop game, which needs SDL2" ON)
option(TTT_TESTS "Build the tests and benchmarks" OFF)
set(TTT_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Modules.cmake)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(src/core)
add_subdirectory(src/table)
add_subdirectory(src/theme)
add_subdirectory(src/os)
if(TTT_DESKTOP)
  add_subdirectory(src/desktop)
endif()

if(TTT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
