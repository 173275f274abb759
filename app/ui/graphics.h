#pragma once

#include <scenery/renderer.h>

#include <cstdint>

#include "app/platform/offscreen.h"
#include "app/ui/prefab_pictures.h"
#include "app/ui/thumbnails.h"

namespace scenery {

class Window;

/// A Dear ImGui context with the theme, drawn by the window's GL context.
class Gui {
public:
    Gui(Window& window, float scale);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    [[nodiscard]] float scale() const { return scale_; }
    /// Starts a pass over the panels, which `ImGui::Render` ends. `now` is in seconds.
    void begin(glm::ivec2 size, double now);
    /// Draws the last pass.
    void draw() const;

private:
    float scale_;
    double last_pass_ = 0;
};

enum class GlHealth : std::uint8_t { sound, out_of_memory, context_lost };

/// All that lives in the window's GL context, so that it can be thrown away and made again.
struct Graphics {
    Graphics(Window& window, const RendererOptions& options, float scale);

    /// What has gone wrong with the context since the last call.
    [[nodiscard]] GlHealth health() const;

    Offscreen offscreen;
    Renderer renderer;
    Thumbnails thumbnails;
    PrefabPictures prefab_pictures;
    std::optional<Gui> gui;  ///< Always there; made again when the scale changes.
};

}  // namespace scenery
