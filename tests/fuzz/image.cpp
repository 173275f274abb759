#include <scenery/error.h>

#include <tuple>

#include "renderer/formats/codecs/codecs.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    const std::string_view file(reinterpret_cast<const char*>(bytes), count);
    try {
        // The bytes that stb_image decodes are left to its own fuzzers; their orientation tags are not.
        std::ignore = scenery::is_aseprite(file) || scenery::is_webp(file)
                          ? scenery::decode_image(file, "fuzzed")
                          : scenery::upright(scenery::Bitmap({3, 2}), file);
    } catch (const scenery::Error&) {
        return 0;
    }
    return 0;
}
