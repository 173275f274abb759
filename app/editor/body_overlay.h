#pragma once

#include <scenery/colliders.h>

#include <map>
#include <vector>

#include "app/editor/overlay.h"
#include "app/editor/session.h"

namespace scenery {

/// Outlines the bodies in sight, in the ink of their kind. It works them out again only after an edit, or
/// once the camera has left them behind.
class BodyOverlay {
public:
    void draw(Overlay& overlay, const Session& session);

private:
    struct Known {
        Rect area;
        std::vector<std::pair<BodyKind, Outline>> outlines;
    };

    [[nodiscard]] static Known look_round(const Document& document, const Layer& layer, const Rect& sight);

    std::pair<std::uint64_t, std::size_t> version_;  ///< The revision, and how many maps of worlds were read.
    std::map<LayerId, Known> layers_;
};

}  // namespace scenery
