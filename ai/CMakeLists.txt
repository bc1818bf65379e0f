file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(sandtable_ai STATIC ${sources})
add_library(sandtable::ai ALIAS sandtable_ai)
target_include_directories(sandtable_ai PUBLIC include PRIVATE src)
sandtable_compile_options(sandtable_ai)
# Games often build without either, so the library must not need them.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(sandtable_ai PRIVATE -fno-exceptions -fno-rtti)
endif()

add_executable(grid_skirmish example/main.cpp example/game.cpp example/grid_world.cpp)
target_link_libraries(grid_skirmish PRIVATE sandtable::ai)
sandtable_compile_options(grid_skirmish)
