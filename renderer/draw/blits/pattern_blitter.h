#pragma once

#include <optional>
#include <vector>

#include "renderer/draw/blits/blitter.h"
#include "renderer/draw/blits/picture_store.h"
#include "renderer/draw/image_pool.h"
#include "renderer/draw/style_pool.h"
#include "renderer/plan/quad_batches.h"

namespace scenery {

/// One mip level of a pattern as a texture of its own: whole periods, with a border that continues them.
struct UnrolledPattern {
    std::uint64_t content = 0;  ///< Names the texture that it is copied from.
    GLuint source = 0;
    int level = 0;
    IntRect period;  ///< In that level's texels.
    glm::bvec2 repeats{true};

    /// Of its periods together.
    [[nodiscard]] glm::ivec2 span() const;
    [[nodiscard]] WantedPicture picture() const;
};

/// Draws the quads that `blits`, cut at the edges of their patterns.
class PatternBlitter {
public:
    PatternBlitter(const Gl& gl, const StylePool& styles, const ImagePool& images, const PictureStore& store, Blitter& blitter)
        : gl_(gl), styles_(styles), images_(images), store_(store), blitter_(blitter) {}

    /// What `lists` would be blitted from, with the textures that are ready now. Each comes once.
    [[nodiscard]] std::vector<UnrolledPattern> patterns_for(std::span<const DrawList* const> lists) const;
    /// Fills its picture, which is in the store.
    void unroll(const UnrolledPattern& pattern);
    /// Not in a frame whose patterns do not all fit, though the store may still hold some of them.
    void allow(bool is_allowed) { is_allowed_ = is_allowed; }

    /// Returns the rectangles that it drew; or nothing, having drawn nothing, if the run cannot be blitted.
    std::optional<std::size_t> draw(const QuadList& list, const QuadRun& run, const DrawTarget& target);

private:
    /// How a fill is sampled at this zoom.
    struct Sampling {
        std::vector<UnrolledPattern> levels;  ///< None, one, or a second that is laid over the first.
        float second_share = 0;
        glm::dvec2 repeats_per_pixel{1};
    };

    [[nodiscard]] Sampling sampling_of(const Fill& fill, const Quad& quad) const;
    /// `whole` is level 0.
    [[nodiscard]] static Sampling at_level_of_detail(const UnrolledPattern& whole, glm::dvec2 repeats_per_pixel, int levels, bool opaque);
    std::size_t add_periods(const IntRect& pixels, const TexelMap& texels, const UnrolledPattern& pattern);

    const Gl& gl_;
    const StylePool& styles_;
    const ImagePool& images_;
    const PictureStore& store_;
    Blitter& blitter_;
    bool is_allowed_ = false;
    std::optional<Program> unrolling_;
    VertexArray no_vertices_;
};

}  // namespace scenery
