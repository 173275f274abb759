#include <tuple>

#include "app/editor/replay/script.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) try {
    std::ignore = scenery::parse_script({reinterpret_cast<const char*>(bytes), count}, "fuzzed.json");
    return 0;
} catch (const scenery::Error&) {
    return 0;
}
