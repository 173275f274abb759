#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    scenery::exercise_file("fuzzed.svg", bytes, count);
    return 0;
}
