#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    scenery::exercise_file(count > 0 && bytes[0] == '{' ? "fuzzed.tmj" : "fuzzed.tmx", bytes, count);
    return 0;
}
