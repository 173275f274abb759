#include <scenery/error.h>

#include "renderer/base/assertion.h"
#include "renderer/geometry/booleans.h"
#include "renderer/geometry/limits.h"
#include "renderer/geometry/path_data.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    using namespace scenery;
    Outline outline;
    try {
        outline = parse_path_data({reinterpret_cast<const char*>(bytes), count});
    } catch (const Error& error) {
        SCENERY_ASSERT(error.diagnostic().message.starts_with("at character "));
        return 0;
    }
    // Relative steps may add up to more than a surface takes.
    if (outline.reach() > max_coordinate) return 0;
    SCENERY_ASSERT(parse_path_data(to_path_data(outline)) == outline);
    constexpr std::size_t few_nodes = 100;
    if (outline.node_count() <= few_nodes) SCENERY_ASSERT(untangled({outline}).reach() <= 4 * max_coordinate);
    return 0;
}
