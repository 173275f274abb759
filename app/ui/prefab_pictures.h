#pragma once

#include <imgui.h>
#include <scenery/renderer.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "app/editor/assets.h"
#include "renderer/gl/render_target.h"

namespace scenery {

/// Small pictures of prefabs, which follow their edits. They have a renderer of their own, so the scene's
/// counters and budget do not see them, and they are never read back.
class PrefabPictures {
public:
    PrefabPictures(const Gl& gl, GlLoader loader) : gl_(gl), loader_(loader) {}

    /// Adds the prefab to `list`, with its bounds on `corners`. It shows as it was last drawn, at `side`
    /// texels along its longer side; so not at all until `catch_up` has come to it.
    void paint(ImDrawList& list, const Assets& assets, const std::string& prefab, int side,
               const std::array<ImVec2, 4>& corners, float opacity);

    /// The same for a swatch of one of the scene's finishes that is made of a prefab, over `min` to `max`.
    void paint_finish(ImDrawList& list, const Finish& finish, ImVec2 min, ImVec2 max, float rounding);

    /// Whether a picture that the last frame showed is missing or out of date.
    [[nodiscard]] bool behind() const;
    /// Draws those for a few milliseconds, and frees what has not shown for a while. Call it before the
    /// panels.
    void catch_up(const Assets& assets, const Document& document);

private:
    struct Picture {
        std::optional<RenderTarget> target;
        std::shared_ptr<const void> wanted;  ///< Its `Parts`, or its `PrefabArt`.
        std::shared_ptr<const void> drawn;
        std::uint64_t last_used = 0;
    };

    [[nodiscard]] bool is_due(const Picture& picture) const {
        return picture.last_used == frame_ && picture.drawn != picture.wanted;
    }
    /// These return false if what it needs is still being built.
    bool draw_prefab(Picture& picture, const Assets& assets, const std::string& prefab, int side);
    bool draw_finish(Picture& picture, const Document& document, const std::string& name);
    bool draw(Picture& picture, Document preview, const View& view);

    const Gl& gl_;
    GlLoader loader_;
    std::optional<Renderer> renderer_;  ///< Made for the first picture.
    const void* unfinished_ = nullptr;  ///< What it is building for, if anything.
    std::chrono::steady_clock::time_point deadline_;
    std::map<std::pair<std::string, int>, Picture> pictures_;  ///< By name and side, which is 0 for a finish.
    std::uint64_t frame_ = 0;
};

}  // namespace scenery
