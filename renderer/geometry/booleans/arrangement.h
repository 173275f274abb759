#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "renderer/geometry/booleans/box_tree.h"
#include "renderer/geometry/booleans/meetings.h"
#include "renderer/geometry/outline.h"

namespace scenery {

/// Both are untangled, or else the second is empty.
using Operands = std::array<Outline, 2>;

/// How near two places of these must be to count as one: a millionth of a unit, unless they are tiny or far
/// out.
[[nodiscard]] double tolerance_for(const Operands& operands);

/// `curve` with its ends, and their handles, moved to these.
[[nodiscard]] Cubic pinned(const Cubic& curve, glm::dvec2 from, glm::dvec2 to);

/// The contours of two outlines, cut wherever they meet, into edges that share nothing but their ends. Of an
/// untangled outline it looks only at what comes near the other. Throws `Error` if they cross past counting.
class Arrangement {
public:
    struct ContourId {
        int operand = 0;
        std::size_t number = 0;

        auto operator<=>(const ContourId&) const = default;
    };

    struct Vertex {
        glm::dvec2 point{0};
        std::size_t same_as = 0;  ///< Itself, or an earlier one that it has become one with.
        bool junction = false;    ///< More happens here than one segment following another.
    };

    struct Edge {
        ContourId contour;
        std::size_t segment = 0;
        /// If not 0, it stands for so many whole segments, which are far from the other operand.
        std::size_t far_segments = 0;
        double start = 0;  ///< The t of its segment, as is `end`.
        double end = 1;
        std::size_t from = 0;  ///< A vertex, as is `to`.
        std::size_t to = 0;
        Cubic curve;
        /// By operand: how much higher the winding number is on its right than on its left.
        glm::ivec2 weight{0};
    };

    Arrangement(const Operands& operands, double tolerance);

    /// Cuts edges where a vertex lies on them, and makes one of those that then coincide. The constructor has
    /// done so once; it takes another time where three edges cross at almost one place.
    void settle();

    [[nodiscard]] double tolerance() const { return tolerance_; }
    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
    /// In the order of their contours. Of those that coincide, the first stands for all.
    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
    /// Those that are wholly far from the other operand, and have no edges.
    [[nodiscard]] const std::vector<ContourId>& far_contours() const { return far_contours_; }
    [[nodiscard]] const Contour& contour(ContourId id) const {
        return operands_[id.operand].contours()[id.number];
    }
    /// The segment that an edge is part of. One that is straight is a line.
    [[nodiscard]] Cubic source(const Edge& edge) const;
    /// In short numbers, unless the outlines are too small for that.
    [[nodiscard]] glm::dvec2 rounded(glm::dvec2 point) const;

    /// The winding numbers on the left of the edges from `first` to `end`, which have no junction between
    /// them.
    [[nodiscard]] glm::ivec2 winding_left_of(std::size_t first, std::size_t end) const;

private:
    struct Cut {
        std::size_t edge = 0;
        double t = 0;
        std::size_t vertex = 0;

        auto operator<=>(const Cut&) const = default;
    };

    void add_contour(ContourId id);
    std::size_t add_vertex(glm::dvec2 point, bool junction);
    [[nodiscard]] std::size_t survivor_of(std::size_t vertex);
    void weld(std::size_t a, std::size_t b);
    void spend(std::size_t steps);
    void cut_loops();
    void cut_at_crossings();
    [[nodiscard]] glm::dvec2 point_of(const Crossing& crossing, const Cubic& first,
                                      const Cubic& second) const;
    void apply_cuts();
    void merge_coincident();
    void index_edges();
    [[nodiscard]] glm::ivec2 cast(Ray& ray, std::size_t own, double t) const;

    const Operands& operands_;
    double tolerance_;
    Rect window_;  ///< Holds all places where edges can meet.
    std::vector<Vertex> vertices_;
    std::vector<Edge> edges_;
    std::vector<ContourId> far_contours_;
    glm::ivec2 far_winding_{0};  ///< What the far contours add, anywhere in the window.
    /// By operand. In the window, these wind as the far edges do.
    std::array<std::vector<Cubic>, 2> far_chords_;
    BoxTree near_edges_;
    std::vector<Cut> cuts_;
    bool welded_ = false;
    std::size_t steps_left_ = 0;
};

}  // namespace scenery
