#include "renderer/formats/scene_limits.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include "renderer/formats/json_text.h"

namespace scenery {

void check_text_limits(std::string_view text, const FileLimits& limits) {
    if (text.size() > limits.bytes) {
        throw Error("", "",
                    fmt::format("the scene takes {} MiB, and the limit of a file is {} MiB",
                                ((text.size() - 1) >> 20) + 1, limits.bytes >> 20));
    }
    // A value takes two bytes at the least, with its comma.
    if (text.size() < 2 * limits.values) return;
    if (const std::size_t values = measure_json(text).values; values > limits.values) {
        throw Error(
            "", "",
            fmt::format("the scene holds {} values, and the limit of a file is {}", values, limits.values));
    }
}

}  // namespace scenery
