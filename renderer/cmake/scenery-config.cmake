# find_package(scenery) gives the targets scenery::scenery, for C++, and scenery::c, the shared library.
include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
