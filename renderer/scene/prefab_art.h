#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>

#include "renderer/scene/instance_item.h"

namespace scenery {

struct Document;

/// A prefab, wrapped round a period that starts at its (0, 0). It holds all that drawing it takes, and never
/// changes. formats/finish_expansion.h makes it.
struct PrefabArt {
    enum class Opacity : std::uint8_t { unknown, opaque, see_through };

    PartsRef parts;       ///< Null if it cannot be drawn.
    std::string problem;  ///< Why, unless that is a linked file's to tell.
    /// Has nothing but the finishes that the parts use.
    std::shared_ptr<const Document> home;
    glm::dvec2 period{256};
    glm::ivec2 texels{1};    ///< Of a period, when it is baked.
    std::uint64_t hash = 0;  ///< Of all that changes its picture.
    Color mean;              ///< A guess, which stands in until it is baked.
    double copies = 0;       ///< About how many items are drawn for one period.
    double coats = 0;        ///< About how often each of its points is painted.
    int depth = 1;           ///< Of such finishes within each other.
    /// Only planning can tell, so it notes the answer here.
    mutable std::atomic<Opacity> opacity = Opacity::unknown;
};

}  // namespace scenery
