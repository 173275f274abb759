# A game that embeds Scenery. It is a project of its own, which test_embedding.py builds both ways.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C CXX)

if(SCENERY_SOURCE)
    include(FetchContent)
    FetchContent_Declare(scenery SOURCE_DIR "${SCENERY_SOURCE}")
    FetchContent_MakeAvailable(scenery)
else()
    find_package(scenery 1.0 REQUIRED)
endif()

# The game's own GL loader, which has nothing to do with the library's.
find_package(glfw3 REQUIRED)
find_program(GLAD glad REQUIRED)
add_custom_command(OUTPUT glad/src/gl.c VERBATIM
    COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions= --out-path glad c)

add_executable(game game.cpp host_state.cpp glad/src/gl.c)
target_include_directories(game PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/glad/include")
target_link_libraries(game PRIVATE scenery::scenery glfw)
