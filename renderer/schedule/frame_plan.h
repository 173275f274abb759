#pragma once

#include <vector>

#include "renderer/plan/draw_list.h"
#include "renderer/plan/wanted_picture.h"

namespace scenery {

/// All that one frame draws. The indices are of `lists`.
struct FramePlan {
    struct Shown {
        std::vector<std::size_t> lists;  ///< Drawn into the host's framebuffer, back to front.
        bool is_plain = true;            ///< Its one list is that of the whole view.
    };

    /// First one for each view, which says what all of that wants from the pools, though it may not be drawn.
    std::vector<DrawList> lists;
    std::vector<Shown> views;
    std::vector<WantedPicture> kept_pictures;
    std::vector<Painting> paintings;  ///< Into those.
    double pixels_drawn = 0;
    std::size_t patched = 0;  ///< See `PictureStats`.
};

}  // namespace scenery
