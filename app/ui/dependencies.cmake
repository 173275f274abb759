# GLFW, Dear ImGui and the panels' font.
set(SCENERY_WINDOW_PREFIX "" CACHE PATH "Also build current/scenery, with the Dear ImGui and GLFW installed here")

find_package(glfw3 3.3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(inter_folders opentype/inter truetype/inter inter rsms-inter-fonts)
find_file(SCENERY_REGULAR_FONT NAMES Inter-Regular.otf Inter-Regular.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${inter_folders} NO_CMAKE_FIND_ROOT_PATH DOC "The panels' font")
find_file(SCENERY_BOLD_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${inter_folders} NO_CMAKE_FIND_ROOT_PATH DOC "The font of the panels' headings")
foreach(font SCENERY_REGULAR_FONT SCENERY_BOLD_FONT)
    set(file "${${font}}")
    if(WIN32)
        # There the fonts are installed with the program.
        cmake_path(GET file FILENAME file)
        string(PREPEND file fonts/)
    endif()
    set_property(SOURCE ui/kit/theme.cpp APPEND PROPERTY COMPILE_DEFINITIONS "${font}=\"${file}\"")
endforeach()

add_library(scenery_window_libraries INTERFACE)
target_link_libraries(scenery_window_libraries INTERFACE PkgConfig::imgui glfw)
# Debian keeps the backends' headers in a folder of their own, and others beside imgui.h.
list(TRANSFORM imgui_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backend_folders)
target_include_directories(scenery_window_libraries SYSTEM INTERFACE ${backend_folders})

if(SCENERY_WINDOW_PREFIX)
    # Not find_package: Dear ImGui's own CMake config asks for Vulkan, which nothing here uses.
    find_library(SCENERY_CURRENT_IMGUI imgui PATHS "${SCENERY_WINDOW_PREFIX}/lib" NO_DEFAULT_PATH NO_CACHE REQUIRED)
    find_library(SCENERY_CURRENT_GLFW glfw PATHS "${SCENERY_WINDOW_PREFIX}/lib" NO_DEFAULT_PATH NO_CACHE REQUIRED)
    add_library(scenery_current_window_libraries INTERFACE)
    target_link_libraries(scenery_current_window_libraries INTERFACE "${SCENERY_CURRENT_IMGUI}" "${SCENERY_CURRENT_GLFW}")
    # The linker, unlike the loader, would give the system's HarfBuzz the prefix's GLib, and find that wanting.
    target_link_options(scenery_current_window_libraries INTERFACE
        "LINKER:-rpath,${SCENERY_WINDOW_PREFIX}/lib,--allow-shlib-undefined")
    target_include_directories(scenery_current_window_libraries SYSTEM INTERFACE "${SCENERY_WINDOW_PREFIX}/include")
endif()
