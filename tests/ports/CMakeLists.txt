# The project that ports.sh builds for each platform.
cmake_minimum_required(VERSION 3.22)
project(SandtablePorts LANGUAGES CXX)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
add_subdirectory(${root} sandtable)
add_executable(port_fights port_fights.cpp ${root}/ai/example/game.cpp ${root}/ai/example/grid_world.cpp)
target_include_directories(port_fights PRIVATE ${root} ${root}/ai)
target_link_libraries(port_fights PRIVATE sandtable::ai)
sandtable_compile_options(port_fights)
