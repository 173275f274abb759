find_package(nlohmann_json REQUIRED)

add_executable(bare_parse bare_parse.cpp)
scenery_configure(bare_parse)
set_target_properties(bare_parse PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${scenery_BINARY_DIR}")
target_link_libraries(bare_parse PRIVATE nlohmann_json::nlohmann_json)
