# GLFW and Dear ImGui, as the target scenery_window_libraries.
find_package(glfw3 3.3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

add_library(scenery_window_libraries INTERFACE)
target_link_libraries(scenery_window_libraries INTERFACE PkgConfig::imgui glfw)
