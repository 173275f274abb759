#pragma once

#include <array>
#include <optional>

#include "materials/bitmap.h"
#include "renderer/draw/draw_target.h"
#include "renderer/draw/quad_stream.h"
#include "renderer/gl/program.h"
#include "renderer/gl/render_target.h"
#include "renderer/plan/pictures_draw.h"

namespace scenery {

/// Spare texels to the right of a picture that is blitted with a filter. llvmpipe fetches four pixels at a
/// time, and takes its slow way if any of them is past the texture.
inline constexpr int blit_margin = 8;

/// The size of a texture that holds `size` texels, with the margin if the driver needs one. llvmpipe pads
/// its rows anyway, and budgets do not count it.
[[nodiscard]] glm::ivec2 size_for_blits(const Gl& gl, glm::ivec2 size);

/// Of that size, and left bound.
[[nodiscard]] Texture make_texture_for_blits(const Gl& gl, glm::ivec2 size);

/// Whether a blit into the bound framebuffer takes llvmpipe's linear rasteriser.
[[nodiscard]] bool is_quick_to_blit_into(const Gl& gl);

/// Draws upright rectangles of textures, in the one way that llvmpipe's linear rasteriser takes. That is two
/// to four times as fast as its other one, and rounds up to two levels lower. It needs:
///
/// - a BGRA target with no depth buffer, and a BGRA texture, of which it reads level 0 whatever is set;
/// - no sample past the texture's edge;
/// - no triangle in the same 64 x 64 pixels between two flushes.
class Blitter {
public:
    struct Source {
        GLuint texture = 0;
        glm::ivec2 size{1};
        Filter filter = Filter::linear;
        bool is_upside_down = false;  ///< As a list is drawn: row 0 is the bottom.
        bool repeats = false;
    };

    /// Keeps the blits that are made while it lives apart from all else. Passes may nest.
    class Pass {
    public:
        explicit Pass(Blitter& blitter);
        ~Pass();
        Pass(const Pass&) = delete;
        Pass& operator=(const Pass&) = delete;

    private:
        Blitter& blitter_;
    };

    explicit Blitter(const Gl& gl) : gl_(gl) {}

    /// Draws nothing in each way, since llvmpipe compiles a shader anew for each.
    void warm_up();

    void add(const IntRect& pixels, const TexelMap& texels) { rectangles_.emplace_back(pixels, texels); }
    /// Draws what was added, in one call, blended as the caller has set. `tint` is premultiplied.
    void draw(const Source& source, const DrawTarget& target, glm::vec4 tint = glm::vec4(1));

private:
    const Gl& gl_;
    std::vector<std::pair<IntRect, TexelMap>> rectangles_;
    int passes_ = 0;
    // Made when they are first used.
    std::array<std::optional<Program>, 2> programs_;  ///< Plain and tinted.
    std::optional<QuadStream<glm::vec4>> stream_;
    Sampler sampler_;
};

}  // namespace scenery
