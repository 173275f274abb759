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

    /// Whether a picture that the last frame showed is missing or out of date.
    [[nodiscard]] bool behind() const;
    /// Draws those for a few milliseconds, and frees what has not shown for a while. Call it before the
    /// panels.
    void catch_up(const Assets& assets);

private:
    struct Picture {
        std::optional<RenderTarget> target;
        PartsRef wanted;
        PartsRef drawn;
        std::uint64_t last_used = 0;
    };

    [[nodiscard]] bool is_due(const Picture& picture) const {
        return picture.last_used == frame_ && picture.drawn != picture.wanted;
    }
    /// Returns false if what it needs is still being built.
    bool draw(Picture& picture, const Document& home, const std::string& prefab, int side);

    const Gl& gl_;
    GlLoader loader_;
    std::optional<Renderer> renderer_;  ///< Made for the first picture.
    std::string unfinished_;            ///< The prefab that it is building for, if any.
    std::chrono::steady_clock::time_point deadline_;
    std::map<std::pair<std::string, int>, Picture> pictures_;
    std::uint64_t frame_ = 0;
};

}  // namespace scenery
