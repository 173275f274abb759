find_package(fmt REQUIRED)
find_package(glm REQUIRED)

add_library(fuzz_exercise OBJECT exercise.cpp)
scenery_configure(fuzz_exercise)
target_link_libraries(fuzz_exercise PUBLIC scenery_editor)

foreach(reader scene replay tiled world ldtk image terrain raster path svg booleans)
    add_executable(fuzz_${reader} ${reader}.cpp)
    scenery_configure(fuzz_${reader})
    set_target_properties(fuzz_${reader} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${scenery_BINARY_DIR}")
    target_link_libraries(fuzz_${reader} PRIVATE fuzz_exercise)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
