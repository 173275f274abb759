#pragma once

#include <scenery/shape.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "renderer/geometry/cubic.h"
#include "renderer/geometry/transform.h"

namespace scenery {

/// A point of a path. A handle that lies on the point is no handle.
struct PathNode {
    glm::dvec2 point{0};
    glm::dvec2 in = point;   ///< Of the segment that arrives.
    glm::dvec2 out = point;  ///< Of the segment that leaves.

    bool operator==(const PathNode&) const = default;
};

/// One subpath. An open one is filled as if a line closed it.
struct Contour {
    std::vector<PathNode> nodes;
    bool closed = false;

    [[nodiscard]] std::size_t segment_count() const {
        return closed || nodes.empty() ? nodes.size() : nodes.size() - 1;
    }
    /// From node `index` to the next.
    [[nodiscard]] Cubic segment(std::size_t index) const {
        const PathNode& next = nodes[index + 1 == nodes.size() ? 0 : index + 1];
        return {nodes[index].point, nodes[index].out, next.in, next.point};
    }
    /// Goes on from the last node, which it must have, to `curve.to`.
    void append(const Cubic& curve);
    /// Joins its ends. A last node that lies on the first becomes one with it.
    void close();
    void reverse();

    bool operator==(const Contour&) const = default;
};

/// A place on an outline.
struct OutlinePlace {
    std::size_t contour = 0;
    std::size_t segment = 0;
    double t = 0;
    glm::dvec2 point{0};
};

/// Contours that never change, and that copies share. Its queries cost what is near them, not what it holds.
class Outline {
public:
    Outline() : Outline(std::vector<Contour>()) {}
    /// Contours with no node are dropped.
    explicit Outline(std::vector<Contour> contours);

    [[nodiscard]] const std::vector<Contour>& contours() const;
    [[nodiscard]] bool empty() const { return contours().empty(); }
    [[nodiscard]] std::size_t node_count() const;
    /// The tightest. Those of an empty one are the point (0, 0).
    [[nodiscard]] Rect bounds() const;
    /// The largest magnitude of any coordinate, handles included; infinite if one is not a number.
    [[nodiscard]] double reach() const;
    [[nodiscard]] std::uint64_t hash() const;
    /// Of all its contours. It costs all their segments.
    [[nodiscard]] double length() const;

    [[nodiscard]] Outline transformed(const Transform& map) const;

    /// Whether it is known to be as `untangled` would make it, which spares the booleans that work.
    [[nodiscard]] bool is_untangled() const { return untangled_; }
    /// The same, on the caller's word that it is so.
    [[nodiscard]] Outline as_untangled() const;

    /// Walks a contour's segments in order. Each run of them for whose bounds `matters` is false goes to
    /// `skip(first, end)` as a whole, and each other segment to `visit(index)`.
    void walk(std::size_t contour, const std::function<bool(const Rect&)>& matters,
              const std::function<void(std::size_t)>& visit,
              const std::function<void(std::size_t, std::size_t)>& skip) const;

    [[nodiscard]] bool contains(glm::dvec2 point, FillRule rule) const;
    /// Nothing if none is within `distance`.
    [[nodiscard]] std::optional<OutlinePlace> nearest(glm::dvec2 point, double distance) const;

    bool operator==(const Outline& other) const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
    bool untangled_ = false;
};

}  // namespace scenery
