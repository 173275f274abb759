#include "renderer/operations/picking.h"

#include <glm/common.hpp>
#include <ranges>

#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/booleans.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

// A probe is what is asked about, in the frame of the item that is being looked at.

struct PointProbe {
    glm::dvec2 point;

    /// An index takes an area, which must not round away.
    [[nodiscard]] Rect bounds() const { return Rect{point, point}.grown(1e-3); }
    void transform(const Transform& map) { point = map(point); }
    /// Returns whether any of it is left.
    [[nodiscard]] bool clip(const GroupItem& group) const { return group.shows_at(point); }
    [[nodiscard]] bool meets(const auto& content) const { return is_hit(content, point, {0, 0}); }
};

struct AreaProbe {
    /// Along a segment or a side of an image. Past it, a speck of a trim or an image may be missed.
    static constexpr double most_samples = 512;

    Outline area;

    [[nodiscard]] Rect bounds() const { return area.bounds(); }
    void transform(const Transform& map) { area = area.transformed(map); }

    [[nodiscard]] bool clip(const GroupItem& group) {
        if (group.cuts_into(bounds())) area = common_with({*group.clip, group.clip_rule});
        return !area.empty();
    }

    [[nodiscard]] bool meets(const SurfaceItem& surface) const {
        const std::optional<Rect> reach = own_bounds(surface);
        if (!reach || !may_overlap({area}, *reach)) return false;
        if (surely_holds({area}, *reach)) return true;
        const FilledOutline shape{surface.outline(), surface.shaping->fill_rule};
        if (!surface.finish.empty() && may_overlap(shape, bounds()) && !common_with(shape).empty())
            return true;
        return !surface.shaping->trims.empty() && meets_trims(surface, shape.outline, *reach);
    }

    [[nodiscard]] bool meets(const ImageItem& image) const {
        AreaProbe left{common_with({rectangle_outline(image.rect())})};
        if (!image.erased->empty()) left.area = combined({left.area}, {*image.erased}, BooleanOp::subtract);
        if (left.area.empty()) return false;
        const Rect box = left.bounds();
        const glm::dvec2 pixels = glm::dvec2(image.source().size()) * box.size() / image.extent();
        const glm::ivec2 count(glm::clamp(glm::ceil(2.0 * pixels), 2.0, most_samples));
        for (glm::ivec2 at(0); at.y < count.y; ++at.y) {
            for (at.x = 0; at.x < count.x; ++at.x) {
                const glm::dvec2 point = box.min + (glm::dvec2(at) + 0.5) / glm::dvec2(count) * box.size();
                if (PointProbe{point}.meets(image) && left.area.contains(point, FillRule::nonzero))
                    return true;
            }
        }
        return left.has_on_its_edge(image, box.size().x + box.size().y, box.grown(1));
    }

private:
    [[nodiscard]] Outline common_with(const FilledOutline& shape) const {
        return combined(shape, {area}, BooleanOp::intersect);
    }

    /// A trim that reaches in crosses the probe's edge, unless a whole contour lies inside.
    [[nodiscard]] bool meets_trims(const SurfaceItem& surface, const Outline& outline,
                                   const Rect& reach) const {
        const auto starts_inside = [&](const Contour& contour) {
            return area.contains(contour.nodes.front().point, FillRule::nonzero);
        };
        const double thinnest = std::ranges::min(surface.shaping->trims, {}, &TrimBand::width).width;
        return std::ranges::any_of(outline.contours(), starts_inside) ||
               (has_on_its_edge(surface, thinnest / 4, reach) ||
                lines_outside(outline, {area}).length() < outline.length() * (1 - 1e-9));
    }

    /// Tries points that are about `step` apart, within `reach`.
    [[nodiscard]] bool has_on_its_edge(const auto& content, double step, const Rect& reach) const {
        const Outline edge = common_with({rectangle_outline(reach)});
        for (const Contour& contour : edge.contours()) {
            for (std::size_t index = 0; index < contour.segment_count(); ++index) {
                const Cubic segment = contour.segment(index);
                const int count = static_cast<int>(std::min(segment.length_to(1) / step, most_samples)) + 1;
                for (int sample = 0; sample < count; ++sample) {
                    if (PointProbe{segment.at(1.0 * sample / count)}.meets(content)) return true;
                }
            }
        }
        return false;
    }
};

/// Takes the probe from the frame of the item's parent into its own. Returns whether any of it is left.
bool enter_item(const Item& item, double time, auto& probe) {
    const Transform frame = item.pose_at(time).placement.transform();
    if (frame.is_degenerate()) return false;
    probe.transform(frame.inverse());
    return !item.is_group() || probe.clip(*item.group());
}

/// `inside` is null unless it is an instance, or a group in one.
template <typename Probe>
bool probe_meets(const Item& item, const Parts* inside, double time, const Probe& probe) {
    if (!inside) return item.image() ? probe.meets(*item.image()) : probe.meets(*item.paint());
    return std::ranges::any_of(inside->overlapping(probe.bounds()), [&](Siblings::Slot slot) {
        const Part& part = *inside->list[slot];
        Probe own = probe;
        return enter_item(part.item, time, own) && probe_meets(part.item, part.inside.get(), time, own);
    });
}

template <typename Probe>
bool probe_meets_leaf(const ItemTree& tree, ItemId leaf, Probe probe) {
    const std::vector<ItemId> way_up = lineage(tree, leaf);
    for (const ItemId each : way_up | std::views::reverse) {
        if (!enter_item(tree[each], tree.pose_time(), probe)) return false;
    }
    const Item& item = tree[leaf];
    return probe_meets(item, item.parts(), tree.pose_time(), probe);
}

template <typename Probe>
std::vector<ItemId> pick_with(const Document& document, const Probe& in_world, const Viewpoint& from) {
    std::vector<ItemId> found;
    for (const Layer& layer : document.layers) {
        if (!layer.holds_items() || !from.shows(layer)) continue;
        Probe probe = in_world;
        probe.transform({-from.shift_of(layer)});
        for (const Leaf& leaf : leaves_near(document.items, layer.id, probe.bounds(), Reach::shown)) {
            if (probe_meets_leaf(document.items, leaf.handle, probe)) found.push_back(leaf.handle);
        }
    }
    std::ranges::reverse(found);
    return found;
}

}  // namespace

std::vector<ItemId> pick_at(const Document& document, glm::dvec2 point, const Viewpoint& from) {
    return pick_with(document, PointProbe{point}, from);
}

std::vector<ItemId> pick_in(const Document& document, const Outline& area, const Viewpoint& from) {
    return pick_with(document, AreaProbe{area}, from);
}

}  // namespace scenery
