#pragma once

#include <functional>
#include <map>
#include <optional>

#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {

/// The pictures of `pass` that reach into the pixels `open` and hold any tile.
[[nodiscard]] std::vector<PicturePass::Picture> pictures_in_view(const PicturePass& pass, const Rect& open);

/// Finds the same cells at another level of detail, to show until a picture of `pass` is painted.
class StandInFinder {
public:
    using Pictures = std::vector<PicturePass::Picture>;

    StandInFinder(const PicturePass& pass, const Rect& open) : pass_(pass), open_(open) {}

    /// Pictures of the nearest level that are ready, and hold all that shows of `area`. Nothing if no level
    /// has them.
    [[nodiscard]] std::optional<Pictures> find(
        const Rect& area, const std::function<bool(const PicturePass::Picture&)>& is_ready);

private:
    const PicturePass& pass_;
    Rect open_;
    std::map<int, Pictures> by_level_;
};

}  // namespace scenery
