find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(JPEG REQUIRED)
pkg_check_modules(scenery_webp_encoder REQUIRED QUIET IMPORTED_TARGET libwebp)
include(../renderer/cmake/dependencies.cmake)
include(ui/dependencies.cmake)

# All that needs no window, so that the tests can link it.
add_library(scenery_editor STATIC)
scenery_configure(scenery_editor)
scenery_add_tree(scenery_editor app/editor)
scenery_add_tree(scenery_editor app/export)
scenery_add_folders(scenery_editor app/platform app/platform/${scenery_system})
target_link_libraries(scenery_editor PUBLIC scenery::scenery fmt::fmt glm::glm
    PRIVATE JPEG::JPEG PkgConfig::scenery_webp_encoder pugixml::pugixml PkgConfig::scenery_stb PkgConfig::scenery_clipper)
if(WIN32 OR APPLE)
    target_sources(scenery_editor PRIVATE platform/contexts/hidden_window.cpp)
    target_link_libraries(scenery_editor PRIVATE glfw)
else()
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    target_sources(scenery_editor PRIVATE platform/contexts/egl.cpp)
    target_link_libraries(scenery_editor PUBLIC OpenGL::EGL)
endif()

# The commands include neither GLFW nor Dear ImGui, so both programs below can share them.
add_library(scenery_commands OBJECT)
scenery_configure(scenery_commands)
scenery_add_tree(scenery_commands app/cli)
target_link_libraries(scenery_commands PRIVATE scenery_editor CLI11::CLI11)
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_DEFINITIONS SCENERY_VERSION="${PROJECT_VERSION}")

# What a sanitized program that loads Mesa needs; nothing in any other build.
if(SCENERY_SANITIZE)
    add_library(scenery_sanitizer_hooks OBJECT "${scenery_SOURCE_DIR}/tests/support/sanitizers/hooks.cpp")
    scenery_configure(scenery_sanitizer_hooks)
else()
    add_library(scenery_sanitizer_hooks INTERFACE)
endif()

# Only what includes GLFW or Dear ImGui is compiled for each program.
function(scenery_add_program target folder window_libraries)
    add_executable(${target})
    scenery_configure(${target})
    scenery_add_tree(${target} app/platform/window)
    scenery_add_tree(${target} app/ui)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME scenery RUNTIME_OUTPUT_DIRECTORY "${folder}")
    target_link_libraries(${target} PRIVATE scenery_commands scenery_editor scenery_sanitizer_hooks ${window_libraries})
endfunction()

scenery_add_program(scenery "${scenery_BINARY_DIR}" scenery_window_libraries)
if(WIN32)
    # As much as Linux gives a thread.
    target_link_options(scenery PRIVATE "$<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>"
        "$<$<BOOL:${MSVC}>:/MANIFEST:NO>")
    enable_language(RC)
    configure_file(packaging/windows/scenery.rc.in scenery.rc @ONLY)
    target_sources(scenery PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/scenery.rc")
endif()
if(SCENERY_WINDOW_PREFIX)
    scenery_add_program(scenery_current "${scenery_BINARY_DIR}/current" scenery_current_window_libraries)
    # It sets its own: CMake would warn that the prefix also holds a zlib and an EGL.
    set_target_properties(scenery_current PROPERTIES SKIP_BUILD_RPATH ON)
endif()

# The program finds its samples beside itself, in the build folder as once installed.
file(MAKE_DIRECTORY "${scenery_BINARY_DIR}/share")
file(CREATE_LINK "${scenery_SOURCE_DIR}/content" "${scenery_BINARY_DIR}/share/scenery" SYMBOLIC
     RESULT needs_install_where_links_are_not_allowed)
