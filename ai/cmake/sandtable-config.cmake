# Defines sandtable::ai and, if it was installed too, sandtable::c. Neither depends on anything.
include(${CMAKE_CURRENT_LIST_DIR}/sandtable-targets.cmake)
