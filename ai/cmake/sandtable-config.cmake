# Defines sandtable::ai, which depends on nothing.
include(${CMAKE_CURRENT_LIST_DIR}/sandtable-targets.cmake)
