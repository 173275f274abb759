#pragma once

#include "app/editor/assets.h"
#include "app/editor/tools/placing.h"

namespace scenery {

/// Puts an asset where the pointer is: a prefab by its (0, 0), and an image by its middle.
class Stamp {
public:
    Stamp(Session& session, const EditorOptions& options, Assets& assets, const Asset& asset)
        : session_(session), options_(options), assets_(assets), asset_(asset) {}

    /// Shows where it would go.
    void draw(Overlay& overlay, const Pointer& pointer) const;
    /// Selects the new item. One undo step.
    void place(const Pointer& pointer) const;

private:
    /// Where its (0, 0) goes. `bounds` are its own.
    [[nodiscard]] Spot spot_for(const OwnFrame& frame, const Rect& bounds, const Pointer& pointer) const;

    Session& session_;
    const EditorOptions& options_;
    Assets& assets_;
    const Asset& asset_;
};

}  // namespace scenery
