#pragma once

#include <map>
#include <string>
#include <tuple>

#include "renderer/geometry/viewport.h"
#include "renderer/plan/coverage.h"
#include "renderer/plan/quads.h"

namespace scenery {

/// Collects a view's quads front to back, and tracks what they have covered.
class QuadPlanner {
public:
    /// `triangle_limit` caps the vector artwork of the whole view.
    QuadPlanner(glm::ivec2 size, double triangle_limit) : coverage_(size), triangles_left_(triangle_limit) {}

    [[nodiscard]] std::uint32_t add_fill(Fill fill);
    /// The same index for all surfaces that can be drawn together.
    [[nodiscard]] std::uint32_t share_fill(StyleFill fill);

    /// An upright quad, already cut down to its open part.
    void add(const Quad& quad) {
        list_.quads.push_back(quad);
        if (quad.opaque) coverage_.cover(quad.pixels);
    }
    void add_oriented(Quad quad, const OrientedBox& box);
    void add_marker(const Rect& world, const Viewport& viewport);

    /// Takes that many triangles from the limit, if they are left.
    [[nodiscard]] bool spend_triangles(double count);

    [[nodiscard]] Coverage& coverage() { return coverage_; }
    [[nodiscard]] QuadList& list() { return list_; }

private:
    QuadList list_;
    Coverage coverage_;
    /// By style, finish name and repeats a pixel.
    std::map<std::tuple<StyleKey, std::string, float, float>, std::uint32_t> style_fills_;
    double triangles_left_;
};

/// The fraction of `repeats`, which is all that a repeating texture needs. Whole repeats are dropped in
/// double before narrowing, because at 1e7 a float steps by one world unit: two texels.
[[nodiscard]] glm::vec2 within_one_repeat(glm::dvec2 repeats);

/// In pixels, how far to move the sampling point so that `filter` breaks ties the way that edges do.
[[nodiscard]] inline double sampling_bias(Filter filter) {
    return filter == Filter::nearest ? Viewport::edge_bias : 0;
}

}  // namespace scenery
