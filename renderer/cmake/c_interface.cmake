# libscenery.so or scenery.dll: the same objects as the static library's, of which only the C interface shows.

set(c_header "${CMAKE_CURRENT_SOURCE_DIR}/include/scenery/scenery_c.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${c_header}")
file(READ "${c_header}" declarations)
string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" declarations "${declarations}")
string(REGEX REPLACE "#ifdef [^\n]*\n[^\n]*\n#endif" "" declarations "${declarations}")
string(REGEX REPLACE "#[^\n]*" "" declarations "${declarations}")
string(REGEX REPLACE "[ \n]+" " " declarations "${declarations}")
# A literal a statement, as some compilers limit their length.
string(REPLACE ";" ";\"\n\"" declarations "${declarations}")
file(CONFIGURE OUTPUT "${generated}/include/c_texts.inc" @ONLY CONTENT [[
constexpr const char* library_version = "@scenery_VERSION@";
constexpr const char* c_declarations = "@declarations@";
]])

add_library(scenery_shared SHARED $<TARGET_OBJECTS:scenery_renderer>)
add_library(scenery::c ALIAS scenery_shared)
set_target_properties(scenery_shared PROPERTIES
    OUTPUT_NAME scenery EXPORT_NAME c LINKER_LANGUAGE CXX LIBRARY_OUTPUT_DIRECTORY "${scenery_BINARY_DIR}"
    VERSION ${scenery_VERSION} SOVERSION ${scenery_VERSION_MAJOR})
if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(scenery_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_include_directories(scenery_shared INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(scenery_shared PRIVATE scenery_renderer)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Never unloaded: its worker threads may outlive a host's dlclose.
    target_link_options(scenery_shared PRIVATE
        "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/c_symbols.map" "LINKER:-z,nodelete")
elseif(WIN32)
    string(REGEX MATCHALL "scenery_[a-z0-9_]+\\(" functions "${declarations}")
    list(JOIN functions "\n" functions)
    string(REPLACE "(" "" functions "${functions}")
    file(CONFIGURE OUTPUT "${generated}/scenery.def" @ONLY CONTENT "LIBRARY scenery.dll\nEXPORTS\n@functions@\n")
    target_sources(scenery_shared PRIVATE "${generated}/scenery.def")
    # Its import library and its symbols would have the names of the static library and of the program's.
    set_target_properties(scenery_shared PROPERTIES PREFIX "" ARCHIVE_OUTPUT_NAME scenery_c PDB_NAME scenery_c
        RUNTIME_OUTPUT_DIRECTORY "${scenery_BINARY_DIR}")
endif()
