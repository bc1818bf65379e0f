find_package(GTest REQUIRED)
include(GoogleTest)

# The library's tests link nothing else of the project, as a host would.
file(GLOB ai_sources CONFIGURE_DEPENDS ai/*.cpp)
add_executable(ai_tests ${ai_sources})
target_link_libraries(ai_tests PRIVATE grid_game Threads::Threads)
target_include_directories(ai_tests PRIVATE ${PROJECT_SOURCE_DIR}/ai)
target_compile_definitions(ai_tests PRIVATE SANDTABLE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp engine/*.cpp scenarios/*.cpp app/*.cpp)
add_executable(sandtable_tests ${sources})
target_link_libraries(sandtable_tests PRIVATE sandtable_app nlohmann_json::nlohmann_json)
set_source_files_properties(support/support.cpp PROPERTIES
  COMPILE_DEFINITIONS "SANDTABLE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

add_executable(allocation_tests memory/allocation_test.cpp support/fields.cpp)
target_link_libraries(allocation_tests PRIVATE sandtable_engine)

add_executable(c_tests bindings/c_api_test.cpp)
target_link_libraries(c_tests PRIVATE sandtable::c Threads::Threads)

foreach(target ai_tests sandtable_tests allocation_tests c_tests)
  target_link_libraries(${target} PRIVATE GTest::gtest_main GTest::gmock)
  sandtable_compile_options(${target})
  # The fights run in the optimised libraries; optimising the assertions would only slow the build.
  target_compile_options(${target} PRIVATE -O0)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 900 ENVIRONMENT HOME=${CMAKE_CURRENT_BINARY_DIR}/home)
endforeach()

foreach(state form_up press retreat)
  add_test(NAME Example.ReachesTheState.${state} COMMAND grid_skirmish)
  set_tests_properties(Example.ReachesTheState.${state} PROPERTIES PASS_REGULAR_EXPRESSION "goes to ${state}.*One side is left")
endforeach()

foreach(name host_v1 commander_v1)
  add_executable(${name} samples/${name}.cpp)
  target_link_libraries(${name} PRIVATE sandtable::ai)
  sandtable_compile_options(${name})
  add_test(NAME Embedding.TheFrozenProgramRuns.${name} COMMAND ${name})
endforeach()

enable_language(C)
add_executable(c_host_v1 samples/host_v1.c)
target_link_libraries(c_host_v1 PRIVATE sandtable::c m)
target_compile_options(c_host_v1 PRIVATE -std=c99 -Wall -Wextra -Wpedantic -Werror)
add_test(NAME Embedding.TheFrozenProgramRuns.c_host_v1 COMMAND c_host_v1)

# `./run ports` builds it for each platform. It is here so that it is linted.
add_library(port_fights_source OBJECT ports/port_fights.cpp)
target_link_libraries(port_fights_source PRIVATE grid_game)
target_include_directories(port_fights_source PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/ai)
sandtable_compile_options(port_fights_source)

# Its test builds it again, against a changed library. It is here so that it is linted.
add_library(worked_example_host OBJECT docs/worked_example_host.cpp)
target_link_libraries(worked_example_host PRIVATE sandtable::ai)
sandtable_compile_options(worked_example_host)

add_executable(soak soak/soak.cpp soak/random_map.cpp)
target_link_libraries(soak PRIVATE sandtable_engine)
sandtable_compile_options(soak)
add_test(NAME Soak.TheFirstMaps COMMAND soak 1 25)
add_test(NAME Soak.TheNextMapsGoOnFromSnapshots COMMAND soak 26 35 --sync-test)

file(GLOB gauntlet_sources CONFIGURE_DEPENDS bench/gauntlet/*.cpp)
add_executable(gauntlet ${gauntlet_sources})
target_link_libraries(gauntlet PRIVATE sandtable_engine CLI11::CLI11)
sandtable_compile_options(gauntlet)
target_compile_options(gauntlet PRIVATE -O0)
add_test(NAME Gauntlet.GeneratedMapsArePlayable COMMAND gauntlet --check --maps 8 --family fields streets rooms buildings)
add_test(NAME Gauntlet.ThirdPartyLevelsArePlayable COMMAND gauntlet --check --family third-party)
set_tests_properties(Gauntlet.ThirdPartyLevelsArePlayable PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME Gauntlet.PrintsItsTables COMMAND gauntlet --maps 4 --family fields --manoeuvre take_turns)
set_tests_properties(Gauntlet.PrintsItsTables PROPERTIES
  PASS_REGULAR_EXPRESSION "4. 16 .*Squad beats baseline[^\n]*[0-9]%.*take_turns[^\n]*[(]16[)].*West wins")

add_executable(level_speed bench/level_speed.cpp)
target_link_libraries(level_speed PRIVATE sandtable_engine)
sandtable_compile_options(level_speed)

foreach(name edit_speed lab_speed replay_speed)
  add_executable(${name} bench/${name}.cpp support/fields.cpp)
  target_link_libraries(${name} PRIVATE sandtable_app)
  sandtable_compile_options(${name})
endforeach()

find_package(benchmark REQUIRED)
sandtable_find_library(detour_crowd DetourCrowd DetourCrowd.h recastnavigation)
file(GLOB speed_sources CONFIGURE_DEPENDS bench/speed/*.cpp)
add_executable(speed ${speed_sources} support/fields.cpp)
target_link_libraries(speed PRIVATE sandtable_app benchmark::benchmark_main detour_crowd detour box2d::box2d)
sandtable_compile_options(speed)

# Always compiled, so that they cannot rot; linked only where libFuzzer is asked for.
foreach(name capture_fuzz gltf_fuzz map_fuzz moving_ai_fuzz obj_fuzz replay_fuzz rules_fuzz save_fuzz tabletop_fuzz tiled_fuzz)
  add_library(${name}_target OBJECT fuzz/${name}.cpp)
  target_link_libraries(${name}_target PUBLIC sandtable_engine)
  sandtable_compile_options(${name}_target)
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${name}_target -fsanitize=fuzzer)
  endif()
endforeach()
target_link_libraries(save_fuzz_target PUBLIC grid_game)
target_include_directories(save_fuzz_target PRIVATE ${PROJECT_SOURCE_DIR}/ai)

# Each script in the folder is given the program.
function(sandtable_script_tests suite folder)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*_test.sh)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${suite}.${name} COMMAND bash ${script} $<TARGET_FILE:sandtable>)
    set_tests_properties(${suite}.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
  endforeach()
endfunction()
sandtable_script_tests(Shell shell)
sandtable_script_tests(Window gui)

file(GLOB package_tests CONFIGURE_DEPENDS package/*_test.sh docs/*_test.sh bindings/*_test.sh web/*_test.sh)
foreach(script ${package_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME Package.${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
endforeach()
