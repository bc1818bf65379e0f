# The library. It stands alone: `cmake -S ai -B build` needs nothing but a C++20 compiler.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/cmake/version.cmake)
project(SandtableAi VERSION ${SANDTABLE_VERSION} LANGUAGES CXX)
include(GNUInstallDirs)
include(cmake/compile_options.cmake)
option(SANDTABLE_INSTALL "Give Sandtable install rules" ${PROJECT_IS_TOP_LEVEL})

# The stock weapons are built in, as the characters of their rulebook.
set(stock_rules ${CMAKE_CURRENT_SOURCE_DIR}/src/rulebook/stock.rules)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stock_rules})
file(READ ${stock_rules} stock_bytes HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," stock_bytes "${stock_bytes}")
file(CONFIGURE OUTPUT generated/stock_rules.inc CONTENT "@stock_bytes@\n" @ONLY)

# Each action and each manoeuvre is a header, which its table includes through one of these lists.
foreach(folder soldier/actions squad/manoeuvres)
  file(GLOB headers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/src CONFIGURE_DEPENDS src/${folder}/*.hpp)
  list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN headers "" includes)
  get_filename_component(kind ${folder} NAME)
  file(CONFIGURE OUTPUT generated/all_${kind}.inc CONTENT "@includes@" @ONLY)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp src/*.cpp)
add_library(sandtable_ai STATIC ${sources})
add_library(sandtable::ai ALIAS sandtable_ai)
target_include_directories(sandtable_ai
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE core src ${CMAKE_CURRENT_BINARY_DIR}/generated)
sandtable_compile_options(sandtable_ai
  "src/(capture|rulebook)" "src/squad" "src/(ground|perception|positions|queries|sampling|soldier|team|weapons)|core")
# So that it can go into a game's shared library, at no cost in inlining.
set_target_properties(sandtable_ai PROPERTIES EXPORT_NAME ai POSITION_INDEPENDENT_CODE ON)
target_compile_options(sandtable_ai PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# What Sandtable's own engine shares with the library. It is not installed, and may change in any release.
add_library(sandtable_core INTERFACE)
target_include_directories(sandtable_core INTERFACE core)
target_link_libraries(sandtable_core INTERFACE sandtable_ai)

if(SANDTABLE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sandtable)
  write_basic_package_version_file(sandtable-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS sandtable_ai EXPORT sandtable)
  install(DIRECTORY include/ TYPE INCLUDE)
  install(EXPORT sandtable NAMESPACE sandtable:: FILE sandtable-targets.cmake DESTINATION ${package_folder})
  install(FILES cmake/sandtable-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/sandtable-config-version.cmake
    DESTINATION ${package_folder})
endif()
