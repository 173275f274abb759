#pragma once

#include <map>
#include <string>
#include <tuple>
#include <unordered_map>

#include "materials/color.h"
#include "renderer/geometry/viewport.h"
#include "renderer/plan/coverage.h"
#include "renderer/plan/edge_batch.h"
#include "renderer/plan/layer_draw.h"
#include "renderer/plan/quad_blitting.h"
#include "renderer/plan/quads.h"
#include "renderer/plan/workload.h"

namespace scenery {

/// Collects a view's quads, edges and other layers front to back, and tracks what they have covered.
class QuadPlanner {
public:
    /// `triangle_limit` caps the vector artwork of the whole view.
    QuadPlanner(glm::ivec2 size, double triangle_limit, QuadBlitting blitting = QuadBlitting::none)
        : coverage_(size), edges_(size), triangles_left_(triangle_limit), blitting_(blitting) {}

    [[nodiscard]] std::uint32_t add_fill(Fill fill);
    /// The same index for all surfaces that can be drawn together.
    [[nodiscard]] std::uint32_t share_fill(StyleFill fill);
    [[nodiscard]] std::uint32_t share_fill(GradientFill fill);
    /// Grows one that was shared before, if that is less to paint. Nothing past the triangle limit.
    [[nodiscard]] std::optional<std::uint32_t> share_fill(const ArtworkFill& fill);

    /// For one that has `items`. Call it just before its quads and edges are added.
    [[nodiscard]] std::uint32_t add_nested(ArtworkFill fill);

    /// Returns a quad that is filled with it, for the caller to place and colour.
    [[nodiscard]] Quad add_sprite(PlacedSprite sprite, const ImageRef& image, const IntRect& region);

    /// For `Quad::box`.
    [[nodiscard]] std::uint32_t add_orientation(const OrientedBox& box);

    /// An opaque colour, which multiplies the quads and edges that are added from now on.
    void set_shade(Color color) { shade_ = color; }

    /// A quad that is not `cut`, and is already down to its open part.
    void add(Quad quad) {
        if (blitting_ != QuadBlitting::none && quad.opaque) prepare_to_blit(quad);
        append(quad);
        quad.opaque ? coverage_.cover(quad.pixels) : edges_.veil(quad.pixels);
    }
    /// One of which only `pieces` are drawn. The caller covers what it hides.
    void add_in_pieces(Quad quad, std::span<const IntRect> pieces);
    /// One with hard edges, which are those of `box`.
    void add_oriented(Quad quad, const OrientedBox& box);
    /// The inside of an opaque one with smooth edges. The caller covers its last pixels.
    void add_inner(Quad quad, const OrientedBox& box);
    /// It has the fill and the opacity of `like`.
    void add_edge(glm::ivec2 block, EdgeBlock edge, const Quad& like);
    void add_layer(decltype(LayerDraw::draw) draw);
    void add_marker(const Rect& world, const Viewport& viewport);

    /// Below 0 once `charge` has taken more than there was.
    [[nodiscard]] double triangles_left() const { return triangles_left_; }
    void charge(double triangles) { triangles_left_ -= triangles; }

    [[nodiscard]] Coverage& coverage() { return coverage_; }
    void add_workload(const Workload& more) { workload_ += more; }
    /// That of the quads and edges since the last call.
    [[nodiscard]] Workload take_workload() { return std::exchange(workload_, {}); }
    /// Whether it would be planned otherwise as a part of another picture: it ran out of triangles, or holds
    /// a marker, whose hatching stays put on the screen.
    [[nodiscard]] bool depends_on_view() const { return depends_on_view_ || triangles_left_ < 0; }

    /// These two end its work.
    [[nodiscard]] QuadList take_quads() { return std::move(list_); }
    [[nodiscard]] std::vector<LayerDraw> take_layers();

private:
    [[nodiscard]] bool is_shaded(const Quad& quad) const {
        return shade_ != white && quad.fill != QuadList::marker_fill;
    }
    void append(const Quad& quad) {
        list_.quads.push_back(quad);
        if (is_shaded(quad)) list_.quads.back().color = multiplied(quad.color, shade_);
        workload_ += {quad.pixels.area() * (quad.blits || quad.fill == QuadList::flat_fill ? 0.5 : 1), 1};
        depends_on_view_ = depends_on_view_ || quad.fill == QuadList::marker_fill;
    }
    /// An opaque one. To `split` it, it is cut round what hides it.
    void prepare_to_blit(Quad& quad);
    void end_edge_batch();
    /// Takes that many triangles from the limit, if they are left.
    [[nodiscard]] bool spend_triangles(double count);

    QuadList list_;
    std::vector<LayerDraw> layers_;  ///< While `edges_` has any, the last is their place.
    Coverage coverage_;
    EdgeBatch edges_;
    /// By style, finish name, repeats a pixel, and whether it repeats down and is varied.
    std::map<std::tuple<StyleKey, std::string, float, float, bool, bool>, std::uint32_t> style_fills_;
    std::map<std::uint64_t, std::uint32_t> gradient_fills_;  ///< By hash.
    std::vector<std::uint32_t> sharp_fills_;
    std::optional<std::uint32_t> atlas_fill_;
    std::unordered_map<std::uint64_t, std::uint32_t> pictures_;  ///< By key.
    double triangles_left_;
    QuadBlitting blitting_;
    Color shade_ = white;
    bool has_hard_edges_ = false;
    bool depends_on_view_ = false;
    Workload workload_;
};

/// The fraction of `repeats`, which is all that a repeating texture needs. Whole repeats are dropped in
/// double before narrowing, because at 1e7 a float steps by one world unit: two texels.
[[nodiscard]] glm::vec2 within_one_repeat(glm::dvec2 repeats);

/// In pixels, how far to move the sampling point so that `filter` breaks ties the way that edges do.
[[nodiscard]] inline double sampling_bias(Filter filter) {
    return filter == Filter::nearest ? Viewport::edge_bias : 0;
}

}  // namespace scenery
