#pragma once

#include <map>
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
    bool wraps = false;  ///< It has no border then, and is sampled with GL_REPEAT.

    /// Of its periods together.
    [[nodiscard]] glm::ivec2 span() const;
    [[nodiscard]] WantedPicture picture() const;
};

/// Draws the quads that `blits`: cut at the edges of their patterns, unless they are to stay whole.
class PatternBlitter {
public:
    PatternBlitter(const Gl& gl, const StylePool& styles, const ImagePool& images, const PictureStore& store,
                   Blitter& blitter)
        : gl_(gl), styles_(styles), images_(images), store_(store), blitter_(blitter) {}

    /// Starts a frame. Returns what `lists` would be blitted from, with the textures that are ready now, as
    /// far as that fits in `room` bytes.
    [[nodiscard]] std::vector<WantedPicture> want(std::span<const DrawList* const> lists, std::size_t room);
    /// Once the store has those. Patterns for whole quads take several frames.
    void unroll_wanted();

    /// Returns the rectangles that it drew; or nothing, having drawn nothing, if the run cannot be blitted.
    std::optional<std::size_t> draw(const DrawList& list, const QuadRun& run, const DrawTarget& target);

private:
    /// How a fill is sampled at this zoom.
    struct Sampling {
        std::vector<UnrolledPattern> levels;  ///< None, one, or a second that is laid over the first.
        float second_share = 0;
        glm::dvec2 repeats_per_pixel{1};
    };

    [[nodiscard]] Sampling sampling_of(const DrawList& list, const Quad& quad) const;
    /// `whole` is level 0.
    [[nodiscard]] static Sampling at_level_of_detail(const UnrolledPattern& whole,
                                                     glm::dvec2 repeats_per_pixel, int levels, bool opaque);
    [[nodiscard]] bool is_ready(const UnrolledPattern& pattern) const;
    /// Into the viewport.
    void unroll(const UnrolledPattern& pattern);
    std::size_t add_periods(const IntRect& pixels, const TexelMap& texels, const UnrolledPattern& pattern);

    const Gl& gl_;
    const StylePool& styles_;
    const ImagePool& images_;
    const PictureStore& store_;
    Blitter& blitter_;
    std::map<PictureKey, UnrolledPattern> wanted_;
    std::map<PictureKey, int> rows_unrolled_;
    std::optional<Program> unrolling_;
    VertexArray no_vertices_;
};

}  // namespace scenery
