find_package(GTest REQUIRED)
include(GoogleTest)

# The library's tests link nothing else of the project, as a host would.
file(GLOB ai_sources CONFIGURE_DEPENDS ai/*.cpp)
add_executable(ai_tests ${ai_sources})
target_link_libraries(ai_tests PRIVATE sandtable::ai)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp engine/*.cpp scenarios/*.cpp app/*.cpp)
add_executable(sandtable_tests ${sources})
target_link_libraries(sandtable_tests PRIVATE sandtable_app nlohmann_json::nlohmann_json)
set_source_files_properties(support/support.cpp PROPERTIES
  COMPILE_DEFINITIONS "SANDTABLE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

foreach(target ai_tests sandtable_tests)
  target_link_libraries(${target} PRIVATE GTest::gtest_main GTest::gmock)
  sandtable_compile_options(${target})
  # The fights run in the optimised libraries; optimising the assertions would only slow the build.
  target_compile_options(${target} PRIVATE -O0)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endforeach()

foreach(state form_up press retreat)
  add_test(NAME Example.ReachesTheState.${state} COMMAND grid_skirmish)
  set_tests_properties(Example.ReachesTheState.${state} PROPERTIES PASS_REGULAR_EXPRESSION "goes to ${state}.*One side is left")
endforeach()

add_executable(fight_quality bench/fight_quality.cpp support/fields.cpp)
target_link_libraries(fight_quality PRIVATE sandtable_engine)
sandtable_compile_options(fight_quality)

add_executable(replay_speed bench/replay_speed.cpp)
target_link_libraries(replay_speed PRIVATE sandtable_app)
sandtable_compile_options(replay_speed)

# Always compiled, so that it cannot rot; linked only where libFuzzer is asked for.
add_library(replay_fuzz_target OBJECT fuzz/replay_fuzz.cpp)
target_link_libraries(replay_fuzz_target PUBLIC sandtable_engine PkgConfig::ZLIB)
sandtable_compile_options(replay_fuzz_target)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(replay_fuzz)
  target_link_libraries(replay_fuzz PRIVATE replay_fuzz_target -fsanitize=fuzzer)
endif()

file(GLOB window_tests CONFIGURE_DEPENDS gui/*_test.sh)
foreach(script ${window_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME Window.${name} COMMAND bash ${script} $<TARGET_FILE:sandtable>)
  set_tests_properties(Window.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()
