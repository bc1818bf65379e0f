# Copy this folder anywhere. It builds against an installed Sandtable, or with -DSANDTABLE_GIT=URL fetches one.
cmake_minimum_required(VERSION 3.22)
project(GridSkirmish LANGUAGES CXX)

if(SANDTABLE_GIT)
  include(FetchContent)
  FetchContent_Declare(sandtable GIT_REPOSITORY ${SANDTABLE_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(sandtable)
elseif(NOT TARGET sandtable::ai)
  find_package(sandtable 1.0 REQUIRED)
endif()

add_library(grid_game STATIC game.cpp grid_world.cpp)
target_link_libraries(grid_game PUBLIC sandtable::ai)
add_executable(grid_skirmish main.cpp)
target_link_libraries(grid_skirmish PRIVATE grid_game)
