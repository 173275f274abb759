# Run with -P: writes OUTPUT, a C++ string literal of the bytes of INPUT, in pieces that no compiler finds too long.
file(READ "${INPUT}" digits HEX)
string(REPEAT "." 128 line)
string(REGEX REPLACE "(${line})" "\\1\"\n\"" lines "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" escaped "${lines}")
file(WRITE "${OUTPUT}" "\"${escaped}\"\n")
