include_guard(GLOBAL)
option(SANDTABLE_WERROR "Treat compiler warnings as errors" OFF)
if(PROJECT_IS_TOP_LEVEL)
  option(CMAKE_UNITY_BUILD "Compile whole folders as one file: much quicker from clean, slower after an edit" ON)
endif()

# Warnings, and the floating-point rule that keeps a fight the same from run to run. Each further argument is a pattern
# of folders, such as "view|editor", that a unity build joins. Most of a build's time goes on reading the same headers.
function(sandtable_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_MODE GROUP)
  # A unity build joins the files of a folder or a pattern, so their private names must differ.
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    get_filename_component(path ${source} ABSOLUTE)
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${path})
    get_filename_component(folder ${path} DIRECTORY)
    foreach(folders ${ARGN})
      if(path MATCHES "^(${folders})/")
        set(folder ${folders})
      endif()
    endforeach()
    string(MAKE_C_IDENTIFIER "in_${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
      -fno-fast-math -ffp-contract=off -fno-math-errno $<$<BOOL:${SANDTABLE_WERROR}>:-Werror>)
  endif()
endfunction()
