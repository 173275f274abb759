# What `cmake --install` and `cpack` give.
include(CMakePackageConfigHelpers)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/scenery")
# The component `program` is what is of use without a compiler's other libraries: the Windows zip holds just that.
install(TARGETS scenery_shared EXPORT scenery COMPONENT program)
install(FILES renderer/include/scenery/scenery_c.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/scenery" COMPONENT program)
install(TARGETS scenery_renderer EXPORT scenery)
set(pc_folder "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
           OUTPUT_VARIABLE pc_to_prefix)
configure_file(renderer/cmake/scenery.pc.in scenery.pc @ONLY)
install(FILES "${scenery_BINARY_DIR}/scenery.pc" DESTINATION "${pc_folder}")
install(DIRECTORY renderer/include/scenery TYPE INCLUDE PATTERN scenery_c.h EXCLUDE)
install(EXPORT scenery NAMESPACE scenery:: FILE targets.cmake DESTINATION "${config_folder}")
write_basic_package_version_file(scenery-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES renderer/cmake/scenery-config.cmake renderer/cmake/dependencies.cmake
              "${scenery_BINARY_DIR}/scenery-config-version.cmake" DESTINATION "${config_folder}")
if(NOT SCENERY_APP)
    return()
endif()

# So that building the program is enough for an install.
add_dependencies(scenery scenery_shared)
install(FILES content/desktop/scenery.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES content/desktop/scenery.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS scenery)
install(DIRECTORY content/stages content/art content/library content/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/scenery")
install(FILES content/scene.schema.json DESTINATION "${CMAKE_INSTALL_DATADIR}/scenery")
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(WIN32)
    install(FILES "${SCENERY_REGULAR_FONT}" "${SCENERY_BOLD_FONT}" DESTINATION "${CMAKE_INSTALL_DATADIR}/scenery/fonts")
    install(FILES "${scenery_BINARY_DIR}/generated/scenery.def" TYPE LIB)
endif()
# The notices of what is compiled in, where Debian's packages have given them.
foreach(package fonts-inter libcli11-dev libglm-dev libimgui-dev libstb-dev nlohmann-json3-dev python3-glad)
    install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences"
            RENAME "${package}.txt" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Scenery project")
set(CPACK_PACKAGE_DESCRIPTION "Opens, edits and renders scenes, Tiled and LDtk maps and elevation rasters.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Loaded at run time, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl-mesa0 | libegl-vendor, libgl1, libgl1-mesa-dri, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
# What a game needs to link the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "pkg-config, libdeflate-dev, libexif-dev, libfmt-dev, libfribidi-dev, libharfbuzz-dev, libpcre2-dev, libpng-dev, \
libpolyclipping-dev, libpugixml-dev, libstb-dev, libtiff-dev, libwebp-dev, libzstd-dev, zlib1g-dev")
include(CPack)
