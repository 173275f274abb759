# What every target of the project has in common.

# Adds the .cpp files of each folder (relative to the repository) to `target`, a unity group a folder.
function(scenery_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS "${scenery_SOURCE_DIR}/${folder}/*.cpp")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# What differs between systems is in a folder of each name, of which one is built.
if(WIN32)
    set(scenery_system windows)
else()
    set(scenery_system posix)
endif()

# As scenery_add_folders, for `folder` and every folder below it that is not another system's.
function(scenery_add_tree target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${scenery_SOURCE_DIR}"
         "${scenery_SOURCE_DIR}/${folder}/*.cpp")
    list(TRANSFORM sources REPLACE "/[^/]*$" "")
    list(TRANSFORM sources REPLACE "/(posix|windows)$" "/${scenery_system}")
    list(REMOVE_DUPLICATES sources)
    scenery_add_folders(${target} ${sources})
endfunction()

function(scenery_configure target)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF UNITY_BUILD ${SCENERY_UNITY} UNITY_BUILD_MODE GROUP)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} BEFORE PRIVATE "${scenery_SOURCE_DIR}")
    target_include_directories(${target} SYSTEM PRIVATE "${scenery_BINARY_DIR}/generated/include")
    # A private loader: under glad's own names, the library would bind to a host's different glad.
    target_compile_definitions(${target} PRIVATE
        gladLoadGLContext=scenery_load_gl gladLoadGLContextUserPtr=scenery_load_gl_with_data)
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /bigobj /utf-8)
    elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # No fused multiply-add, so that artwork and terrain come out the same on every processor.
        target_compile_options(${target} PRIVATE -ffp-contract=off
            "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wconversion;-Wno-sign-conversion;-Wno-missing-field-initializers>"
            "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${SCENERY_WERROR}>>:-Werror>")
    endif()
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # g++ 12 reports these inside std::string, std::optional and std::variant on correct code.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND SCENERY_UNITY)
        # A unity build includes each source, and g++ then takes its file-local types for a header's.
        target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>")
    endif()
    if(SCENERY_SANITIZE)
        target_compile_options(${target} PRIVATE
            -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_link_options(${target} PUBLIC -fsanitize=address,undefined)
    endif()
    if(SCENERY_FUZZ)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()
