#pragma once

#include <optional>
#include <vector>

#include "renderer/plan/damage.h"
#include "renderer/plan/draw_list.h"

namespace scenery {

/// All that a view's picture depends on, once all that it needs is loaded.
struct Sight {
    View view;
    FarLevels far_levels;
    std::uint64_t revision = 0;
    std::vector<ItemId> open_instances;  ///< Opening a prefab is no edit.

    [[nodiscard]] static Sight of(const Document& document, const View& view, FarLevels far_levels);
    /// The same, of just what it shows of those layers.
    [[nodiscard]] Sight of_layers(std::size_t first, std::size_t end) const;
};

/// How to make one picture from another: move it, and then draw the damage anew.
struct PictureChange {
    glm::ivec2 shift{0};
    Damage damage;  ///< With what the shift brings into view.
};

/// Nothing if no part of the old picture is known to serve. `now` is of `document` as it is.
[[nodiscard]] std::optional<PictureChange> change_between(const Sight& before, const Sight& now,
                                                          const Document& document);

}  // namespace scenery
