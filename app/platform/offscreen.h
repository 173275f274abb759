#pragma once

#include <scenery/renderer.h>

#include <filesystem>
#include <functional>
#include <optional>

#include "app/platform/drawing_aim.h"
#include "materials/bitmap.h"
#include "renderer/gl/render_target.h"

namespace scenery {

/// Premultiplied, with the bottom row first.
struct RawPicture {
    Bitmap pixels;
    bool is_bgra = false;
};

/// With straight alpha, and the top row first.
[[nodiscard]] Bitmap finish_reading(RawPicture raw);

/// Draws frames into a framebuffer of its own, with the current context: a window's or a headless one. It
/// sets each view's `use_depth` itself, and leaves the default framebuffer bound.
class Offscreen {
public:
    explicit Offscreen(GlLoader loader, DrawingAim aim = DrawingAim::few_calls)
        : gl_(load_gl(loader)), has_depth_(aim == DrawingAim::few_calls || !gl_.is_llvmpipe) {}
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

    /// Prepares and draws one frame.
    void draw(Renderer& renderer, const Scene& scene, View view, Pacing pacing);
    /// The last frame, with straight alpha.
    [[nodiscard]] Bitmap read() const;

    /// The same as GL has it, for `finish_reading` on any thread.
    [[nodiscard]] RawPicture read_raw() const;
    /// Whether a view is small enough to be drawn in one piece.
    [[nodiscard]] bool draws_whole(const View& view) const;

    /// Draws the rows of a large picture from `top` on, settled: as many as fit in bounded memory.
    [[nodiscard]] Bitmap draw_strip(Renderer& renderer, const Scene& scene, View view, int top);
    /// Draws a frame, whole or in such strips, and hands over its rows from the top down.
    void draw_rows(Renderer& renderer, const Scene& scene, const View& view, Pacing pacing,
                   const std::function<void(const Bitmap&)>& take);
    /// Draws a frame and writes it, in the format that the file's name says.
    void write_picture(Renderer& renderer, const Scene& scene, const View& view, Pacing pacing,
                       const std::filesystem::path& file);

    /// Binds the framebuffer, for a caller that draws by itself.
    void bind(glm::ivec2 size);
    [[nodiscard]] bool has_depth() const { return has_depth_; }
    [[nodiscard]] const Gl& gl() const { return gl_; }

private:
    Gl gl_;
    bool has_depth_;
    std::optional<RenderTarget> target_;
    glm::ivec2 size_{0};
};

}  // namespace scenery
