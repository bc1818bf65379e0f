# The C API, as a shared library that holds the whole of the AI.
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(sandtable_c SHARED ${sources})
add_library(sandtable::c ALIAS sandtable_c)
target_link_libraries(sandtable_c PRIVATE sandtable_ai)
target_include_directories(sandtable_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(sandtable_c PRIVATE ST_BUILDING SANDTABLE_VERSION="${SANDTABLE_VERSION}")
sandtable_compile_options(sandtable_c)
# A host needs only C, and the version in the name changes only if the binary interface ever breaks.
set_target_properties(sandtable_c PROPERTIES OUTPUT_NAME sandtable EXPORT_NAME c SOVERSION 1 INTERFACE_COMPILE_FEATURES ""
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_options(sandtable_c PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fexceptions>)
if(WIN32)
  set_target_properties(sandtable_c PROPERTIES PREFIX "")
  target_link_options(sandtable_c PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(APPLE)
  target_link_options(sandtable_c PRIVATE "LINKER:-exported_symbol,_st_*")
else()
  target_link_options(sandtable_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

if(SANDTABLE_INSTALL)
  install(TARGETS sandtable_c EXPORT sandtable)
  install(DIRECTORY include/ TYPE INCLUDE)
endif()
