#pragma once

#include "renderer/draw/list_drawer.h"

namespace scenery {

// llvmpipe rounds a blit otherwise in a framebuffer that is slow to blit into. So a list with blits is drawn
// on a canvas of ours, which is then copied, and its pixels do not depend on the host's format.

/// Nothing if no framebuffer would be a reason to use one.
[[nodiscard]] std::optional<WantedPicture> canvas_for(const Gl& gl, const DrawList& list);

/// Draws `list` into the bound framebuffer, by way of its canvas if that is in `pictures` and is of use.
DrawCounts draw_for_host(const Gl& gl, const DrawList& list, const PictureStore& pictures,
                         ListDrawer& drawer);

}  // namespace scenery
