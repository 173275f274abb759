# Part of Scenery's own build, or a project by itself beside an installed Scenery.
cmake_minimum_required(VERSION 3.21)
project(platformer LANGUAGES C CXX)

if(NOT TARGET scenery::scenery)
    find_package(scenery 1.0 REQUIRED)
endif()
find_package(box2d REQUIRED)
find_package(glfw3 REQUIRED)

add_executable(platformer level.cpp main.cpp physics.cpp)
target_compile_definitions(platformer PRIVATE SCENERY_CONTENT="${CMAKE_CURRENT_SOURCE_DIR}/../..")
target_link_libraries(platformer PRIVATE scenery::scenery box2d::box2d glfw)
