find_package(GTest REQUIRED)
find_package(box2d REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)

add_library(scenery_test_support OBJECT)
scenery_configure(scenery_test_support)
scenery_add_folders(scenery_test_support tests/support)
target_link_libraries(scenery_test_support PUBLIC scenery_editor GTest::gmock)

foreach(suite unit gl)
    add_executable(${suite}_tests)
    scenery_configure(${suite}_tests)
    scenery_add_tree(${suite}_tests tests/${suite})
    set_target_properties(${suite}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${scenery_BINARY_DIR}")
    # Optimising the tests themselves would double their build time and save almost nothing.
    target_compile_options(${suite}_tests PRIVATE -O0 -Wno-conversion)
    target_link_libraries(${suite}_tests PRIVATE scenery_test_support scenery_sanitizer_hooks GTest::gtest_main)
    add_test(NAME ${suite} COMMAND ${suite}_tests --gtest_brief=1 WORKING_DIRECTORY "${scenery_SOURCE_DIR}")
endforeach()
target_link_libraries(unit_tests PRIVATE box2d::box2d)

# Debian's Python, which has the packages that ./run installs, even where another comes first on PATH.
find_program(SCENERY_PYTHON python3 HINTS /usr/bin REQUIRED)
# A worker more than two cores, as the tests with windows spend much of their time waiting.
add_test(NAME program COMMAND "${SCENERY_PYTHON}" -B -m pytest -n 3 --durations 8 "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(program PROPERTIES TIMEOUT 1800
    ENVIRONMENT "SCENERY_BUILD=${scenery_BINARY_DIR};SCENERY_SANITIZED=${SCENERY_SANITIZE}")
