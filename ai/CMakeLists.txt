file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(sandtable_ai STATIC ${sources})
add_library(sandtable::ai ALIAS sandtable_ai)
target_include_directories(sandtable_ai PUBLIC include PRIVATE src)
sandtable_compile_options(sandtable_ai)
# Games often build without either, so the library must not need them.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(sandtable_ai PRIVATE -fno-exceptions -fno-rtti)
endif()
