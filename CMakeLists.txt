cmake_minimum_required(VERSION 3.22)
project(Sandtable VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(cmake/warnings.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(ai)
add_subdirectory(engine)
add_subdirectory(app)
