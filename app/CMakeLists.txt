file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp editor/*.cpp panels/*.cpp session/*.cpp share/*.cpp shell/*.cpp view/*.cpp
  workspace/*.cpp)
add_library(sandtable_app STATIC ${sources})
target_link_libraries(sandtable_app
  PUBLIC sandtable_engine dear_imgui PkgConfig::SDL2
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json stb PkgConfig::CGIF PkgConfig::ZLIB PkgConfig::GLIB Fontconfig::Fontconfig
    Threads::Threads)
target_compile_definitions(sandtable_app PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
include(${PROJECT_SOURCE_DIR}/cmake/viewer.cmake)
target_include_directories(sandtable_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
sandtable_compile_options(sandtable_app "panels" "editor|session|view" "cli|share|shell|workspace")

add_executable(sandtable main.cpp)
target_link_libraries(sandtable PRIVATE sandtable_app)
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
sandtable_compile_options(sandtable)
