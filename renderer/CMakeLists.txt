include(cmake/dependencies.cmake)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_program(SCENERY_GLAD glad REQUIRED)

set(generated "${scenery_BINARY_DIR}/generated")
add_custom_command(
    OUTPUT "${generated}/src/gl.c" "${generated}/include/glad/gl.h"
    COMMAND "${SCENERY_GLAD}" --quiet --reproducible --api gl:core=3.3
            --extensions GL_ARB_clip_control,GL_ARB_ES2_compatibility,GL_KHR_debug,GL_KHR_robustness
            --out-path "${generated}" c --mx
    COMMENT "Generating the GL loader" VERBATIM)

file(GLOB shaders CONFIGURE_DEPENDS "${scenery_SOURCE_DIR}/shaders/*")
add_custom_command(
    OUTPUT "${generated}/include/shader_table.inc"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${scenery_SOURCE_DIR}/shaders"
            "-DOUTPUT=${generated}/include/shader_table.inc" -P "${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed_shaders.cmake"
    DEPENDS ${shaders} cmake/embed_shaders.cmake
    COMMENT "Embedding the shaders" VERBATIM)

find_file(SCENERY_FONT Inter-Regular.otf PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES opentype/inter inter rsms-inter-fonts NO_CMAKE_FIND_ROOT_PATH REQUIRED
          DOC "The font that is built into the library")
add_custom_command(
    OUTPUT "${generated}/include/built_in_font.inc"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${SCENERY_FONT}" "-DOUTPUT=${generated}/include/built_in_font.inc"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed_bytes.cmake"
    DEPENDS "${SCENERY_FONT}" cmake/embed_bytes.cmake
    COMMENT "Embedding the font" VERBATIM)

add_library(scenery_renderer STATIC
    "${generated}/src/gl.c" "${generated}/include/shader_table.inc" "${generated}/include/built_in_font.inc")
add_library(scenery::scenery ALIAS scenery_renderer)
scenery_configure(scenery_renderer)
foreach(folder materials cache renderer)
    scenery_add_tree(scenery_renderer ${folder})
endforeach()
set_target_properties(scenery_renderer PROPERTIES
    OUTPUT_NAME scenery EXPORT_NAME scenery POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden C_VISIBILITY_PRESET hidden)
target_include_directories(scenery_renderer PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(scenery_renderer PRIVATE
    Threads::Threads fmt::fmt PNG::PNG TIFF::TIFF ZLIB::ZLIB pugixml::pugixml
    PkgConfig::scenery_stb PkgConfig::scenery_zstd PkgConfig::scenery_webp PkgConfig::scenery_exif PkgConfig::scenery_pcre2
    PkgConfig::scenery_deflate PkgConfig::scenery_clipper PkgConfig::scenery_harfbuzz PkgConfig::scenery_fribidi
    "$<BUILD_INTERFACE:glm::glm>" "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")

include(cmake/c_interface.cmake)
