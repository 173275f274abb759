# Run with -P: writes OUTPUT, a C++ table of the name and text of every GLSL file in FOLDER.
file(GLOB shaders RELATIVE "${FOLDER}" "${FOLDER}/*.vert" "${FOLDER}/*.frag" "${FOLDER}/*.glsl")
set(table "")
foreach(name IN LISTS shaders)
    file(READ "${FOLDER}/${name}" text)
    string(APPEND table "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "${table}")
