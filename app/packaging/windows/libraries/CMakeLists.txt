# The libraries whose Debian source has no CMake that works for Windows. SOURCES has a folder for each package.
cmake_minimum_required(VERSION 3.21)
project(libraries LANGUAGES C CXX)

# Builds and installs `name` from the patterns in FILES, with a file for pkg-config.
function(add_plain name kind package)
    cmake_parse_arguments(PARSE_ARGV 3 the "" "MODULE;INTO" "FILES;HEADERS")
    list(TRANSFORM the_FILES PREPEND "${SOURCES}/${package}/")
    list(TRANSFORM the_HEADERS PREPEND "${SOURCES}/${package}/")
    file(GLOB sources ${the_FILES})
    file(GLOB headers ${the_HEADERS})
    add_library(${name} ${kind} ${sources})
    target_include_directories(${name} PRIVATE "${SOURCES}/${package}" "${CMAKE_BINARY_DIR}/made")
    install(TARGETS ${name})
    install(FILES ${headers} DESTINATION "include/${the_INTO}")
    file(WRITE "${CMAKE_BINARY_DIR}/${the_MODULE}.pc"
        "Name: ${name}\nDescription: ${name}\nVersion: 0\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n"
        "Cflags: -I${CMAKE_INSTALL_PREFIX}/include -I${CMAKE_INSTALL_PREFIX}/include/${the_INTO}\n")
    install(FILES "${CMAKE_BINARY_DIR}/${the_MODULE}.pc" DESTINATION lib/pkgconfig)
endfunction()

add_plain(z STATIC zlib MODULE zlib FILES *.c HEADERS zlib.h zconf.h)
add_plain(deflate STATIC libdeflate MODULE libdeflate FILES lib/*.c lib/x86/*.c HEADERS libdeflate.h)
add_plain(polyclipping STATIC libpolyclipping MODULE polyclipping INTO polyclipping
    FILES cpp/clipper.cpp HEADERS cpp/clipper.hpp)
add_plain(imgui STATIC imgui MODULE imgui INTO imgui
    FILES *.cpp misc/cpp/*.cpp backends/imgui_impl_opengl3.cpp HEADERS *.h misc/cpp/*.h backends/imgui_impl_opengl3.h)

file(CONFIGURE OUTPUT made/stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include "stb_image.h"
#include "stb_image_resize.h"
]])
add_plain(stb STATIC libstb MODULE stb INTO stb FILES stb_image.h HEADERS *.h)
target_sources(stb PRIVATE "${CMAKE_BINARY_DIR}/made/stb.c")

# These two are under the LGPL, so each is a DLL that a user can replace.
file(CONFIGURE OUTPUT made/config.h CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n")
file(CONFIGURE OUTPUT made/libexif/_stdint.h CONTENT "#include <stdint.h>\n")
add_plain(exif SHARED libexif MODULE libexif INTO libexif FILES libexif/*.c libexif/*/*.c HEADERS libexif/*.h)
install(FILES "${CMAKE_BINARY_DIR}/made/libexif/_stdint.h" DESTINATION include/libexif)

file(CONFIGURE OUTPUT made/fribidi-config.h CONTENT [[
#define FRIBIDI "fribidi"
#define FRIBIDI_NAME "GNU FriBidi"
#define FRIBIDI_BUGREPORT ""
#define FRIBIDI_VERSION "1"
#define FRIBIDI_INTERFACE_VERSION_STRING "4"
#define FRIBIDI_SIZEOF_INT 4
]])
add_plain(fribidi SHARED fribidi MODULE fribidi INTO fribidi FILES lib/*.c HEADERS lib/fribidi*.h)
target_include_directories(fribidi PRIVATE "${SOURCES}/fribidi/lib")
target_compile_definitions(fribidi PRIVATE FRIBIDI_BUILD HAVE_STRINGIZE STDC_HEADERS HAVE_STDLIB_H HAVE_STRING_H)
install(FILES "${CMAKE_BINARY_DIR}/made/fribidi-config.h" DESTINATION include/fribidi)
