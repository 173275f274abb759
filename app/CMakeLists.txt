find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(CLI11 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
include(ui/dependencies.cmake)

# All that needs no window, so that the tests can link it.
add_library(scenery_editor STATIC)
scenery_configure(scenery_editor)
scenery_add_tree(scenery_editor app/editor)
scenery_add_folders(scenery_editor app/platform)
target_link_libraries(scenery_editor PUBLIC scenery::scenery fmt::fmt glm::glm OpenGL::EGL)

add_executable(scenery)
scenery_configure(scenery)
scenery_add_tree(scenery app/platform/window)
scenery_add_tree(scenery app/ui)
scenery_add_tree(scenery app/cli)
set_target_properties(scenery PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${scenery_BINARY_DIR}")
target_link_libraries(scenery PRIVATE scenery_editor scenery_window_libraries CLI11::CLI11)
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_DEFINITIONS SCENERY_VERSION="${PROJECT_VERSION}")
if(SCENERY_SANITIZE)
    target_sources(scenery PRIVATE "${scenery_SOURCE_DIR}/tests/support/sanitizer_hooks.cpp")
endif()

# The program finds its samples beside itself, in the build folder as once installed.
file(MAKE_DIRECTORY "${scenery_BINARY_DIR}/share")
file(CREATE_LINK "${scenery_SOURCE_DIR}/content" "${scenery_BINARY_DIR}/share/scenery" SYMBOLIC)
