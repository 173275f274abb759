#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <utility>

#include "renderer/draw/artwork_atlas.h"
#include "renderer/draw/draw_target.h"
#include "renderer/draw/image_pool.h"
#include "renderer/draw/style_pool.h"
#include "renderer/plan/quads.h"

namespace scenery {

/// Sets up the program, texture and sampler that draw a fill, or its stand-in if that is not ready.
class FillBinder {
public:
    FillBinder(const Gl& gl, const ArtworkPainter& painter, const StylePool& styles, const ImagePool& images,
               DrawNested draw_nested);

    /// Round each list, which must outlive its drawing. Paints its artwork. Lists may nest.
    void begin_list(const QuadList& list, const DrawTarget& target);
    void end_list() { --depth_; }

    /// For quads like `quad`. It may leave blending on. A fill that was bound last is not painted again.
    void bind(const Fill& fill, const Quad& quad, const DrawTarget& target, bool over_white = false);
    /// The same for edge blocks, at the depth of `target`.
    void bind_edges(const Fill& fill, const DrawTarget& target);
    /// For upright quads whose colour is not written.
    void bind_flat(const DrawTarget& target);

    /// Draws empty quads in each common way, since a driver compiles a shader anew for each.
    void warm_up();

    /// Frees the framebuffers of the artwork.
    void rest() { levels_.clear(); }

private:
    /// Bits that choose a program. `region` stands alone.
    enum Shader : unsigned {
        region = 0,
        colored = 1,
        textured = 2,
        oriented = 4,
        interpolated = 8,
        cut = 16,
        edge = 32,
        gradient = 64,
        varied = 128,
        fading = 256,
        elaborate = 512,
        whitened = 1024,
        texel_middles = 2048
    };

    struct Picture {
        GLuint texture = 0;
        glm::ivec2 size{1};
        glm::dvec2 repeats_per_pixel{1};
        Filter filter = Filter::linear;
        glm::bvec2 repeats{true};
        bool turns = true;                  ///< With a rotated quad.
        const StyleFill* varied = nullptr;  ///< Set if the texture of that is to be varied.
    };

    /// For the lists at one depth of nesting.
    struct Level {
        ArtworkAtlas artwork;
        std::span<const Fill> fills;
        bool crowded =
            false;  ///< With very many quads, a cheaper shader is worth a colour level of rounding.
    };

    // `form` has the bits that are up to what is drawn, and not to its fill.
    void bind_fill(const FlatFill& fill, unsigned form, const DrawTarget& target);
    void bind_fill(const MarkerFill& fill, unsigned form, const DrawTarget& target);
    void bind_fill(const StyleFill& fill, unsigned form, const DrawTarget& target);
    void bind_fill(const GradientFill& fill, unsigned form, const DrawTarget& target);
    void bind_fill(const ImageFill& fill, unsigned form, const DrawTarget& target);
    static void bind_fill(const AtlasFill& fill, unsigned form, const DrawTarget& target);
    void bind_fill(const ArtworkFill& fill, unsigned form, const DrawTarget& target);

    void bind_color(Color color, unsigned form, const DrawTarget& target);
    const Program& bind_picture(const Picture& picture, unsigned form, const DrawTarget& target);
    void bind_region(const ImageFill& fill, const ImageTexture& sheet, const DrawTarget& target);
    const Program& use(unsigned shader, Color color, const DrawTarget& target,
                       const Finish* finish = nullptr);

    const Gl& gl_;
    const StylePool& styles_;
    const ImagePool& images_;
    /// By its bits, and the artist that it varies. Each is compiled when it is first used.
    std::map<std::pair<unsigned, const Artist*>, Program> programs_;
    Sampler sampler_;
    Texture hatching_;
    const ArtworkPainter& painter_;
    DrawNested draw_nested_;
    std::deque<Level> levels_;
    std::size_t depth_ = 0;  ///< How many lists have begun and not ended.
};

}  // namespace scenery
