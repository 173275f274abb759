find_package(nlohmann_json REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)

add_executable(bare_parse bare_parse.cpp)
scenery_configure(bare_parse)
set_target_properties(bare_parse PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${scenery_BINARY_DIR}")
target_link_libraries(bare_parse PRIVATE nlohmann_json::nlohmann_json)

add_executable(edit_costs edit_costs.cpp)
scenery_configure(edit_costs)
set_target_properties(edit_costs PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${scenery_BINARY_DIR}")
target_link_libraries(edit_costs PRIVATE scenery_editor)
