# Run with -P: writes OUTPUT, a C++ string literal of the bytes of INPUT.
file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
file(WRITE "${OUTPUT}" "\"${escaped}\"\n")
