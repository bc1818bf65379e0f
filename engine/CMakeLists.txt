file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sandtable_engine STATIC ${sources})
target_include_directories(sandtable_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sandtable_engine
  PUBLIC sandtable_core fmt::fmt
  PRIVATE yaml-cpp::yaml-cpp box2d::box2d recast detour clipper PkgConfig::LUA PkgConfig::ZSTD PkgConfig::ZLIB
    PkgConfig::GLIB pugixml::pugixml nlohmann_json::nlohmann_json tinyobjloader::tinyobjloader_double
    PkgConfig::TINYGLTF PkgConfig::NLOPT TBB::tbb Threads::Threads)
target_include_directories(sandtable_engine SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/sandtable)
target_compile_definitions(sandtable_engine PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}"
  SANDTABLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SANDTABLE_DATA_FROM_BIN="${data_from_bin}")
sandtable_compile_options(sandtable_engine
  "content|importer" "geometry|nav|physics|plan" "combat|fight|script" "blunders|lab")
