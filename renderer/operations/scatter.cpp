#include "renderer/operations/scatter.h"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "renderer/geometry/limits.h"
#include "renderer/geometry/spreading.h"
#include "renderer/operations/items.h"
#include "renderer/operations/stacking.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// From `parent`'s frame to its layer's, once the rule is known to be sound.
Transform checked_frame(const Document& document, Parent parent, std::size_t count, const ScatterRule& rule) {
    require_parent(document, parent);
    if (rule.prefabs.empty()) throw Error("", "", "choose a prefab to scatter");
    for (const std::string& name : rule.prefabs) require_prefab(document, name);
    RuleCheck check;
    check.range("count", static_cast<double>(count), 0, max_scattered);
    check.range("scale", rule.scale, min_scale, max_scale);
    check.range("turn", rule.turn, 0, 180);
    if (check.violation) throw Error("", std::string(check.violation->key), check.violation->message);
    const Transform frame = to_layer(document.items, parent);
    if (frame.is_degenerate()) throw Error("", "", "the group is scaled too far to take items");
    return frame;
}

double rounded(double value, double steps_a_unit) {
    return std::round(value * steps_a_unit) / steps_a_unit + 0.0;  // Adding 0 makes -0 into 0.
}

Item random_instance(glm::dvec2 position, const ScatterRule& rule, RandomDraws& dice) {
    Item item{.content = InstanceItem{rule.prefabs[dice.below(rule.prefabs.size())]}};
    const double scale =
        std::clamp(rounded(dice.between(rule.scale.x, rule.scale.y), 1000),
                   std::min(rule.scale.x, rule.scale.y), std::max(rule.scale.x, rule.scale.y));
    const double turn = rounded(dice.between(-rule.turn, rule.turn), 10);
    const bool flipped = dice.below(2) == 1 && rule.flip;
    item.placement = {
        {rounded(position.x, 100), rounded(position.y, 100)}, turn, {flipped ? -scale : scale, scale}};
    return item;
}

/// Takes the instances that were put on top of `parent`, and sinks each behind those that stand lower.
void sink_by_feet(EditTarget& target, Parent parent, std::optional<ItemId> front_before,
                  std::vector<ItemId>& placed) {
    const ItemTree& tree = target.items();
    const auto feet = [&](ItemId item) { return feet_of(tree, item.index); };
    std::ranges::stable_sort(placed, {}, feet);
    const auto stands_lower = [&](std::optional<ItemId> old, ItemId item) {
        return old && tree[*old].instance() && feet(*old) > feet(item);
    };
    Gap gap{parent, front_before};
    for (std::size_t end = placed.size(); end > 0;) {
        while (stands_lower(gap.above, placed[end - 1])) gap.above = tree.beside(*gap.above, false);
        std::size_t begin = end - 1;
        while (begin > 0 && !stands_lower(gap.above, placed[begin - 1])) --begin;
        put_in_gap(target, gap, std::span(placed).subspan(begin, end - begin));
        end = begin;
    }
}

std::vector<ItemId> place_at(EditTarget& target, Parent parent, const Transform& frame,
                             std::span<const glm::dvec2> points, const ScatterRule& rule) {
    const std::optional<ItemId> front_before = target.items().last_child(parent, true);
    const Transform to_parent = frame.inverse();
    RandomDraws dice(~rule.seed);
    std::vector<ItemId> placed;
    placed.reserve(points.size());
    for (const glm::dvec2 point : points)
        placed.push_back(add_item(target, parent, {random_instance(to_parent(point), rule, dice)}));
    sink_by_feet(target, parent, front_before, placed);
    return placed;
}

}  // namespace

std::vector<ItemId> scatter_inside(EditTarget& target, Parent parent, const FilledOutline& shape,
                                   std::size_t count, const ScatterRule& rule) {
    const Transform frame = checked_frame(target.document(), parent, count, rule);
    const std::vector<glm::dvec2> points = spread_inside(shape, count, rule.seed);
    if (points.size() < count) throw Error("", "", "the shape encloses no area to scatter over");
    return place_at(target, parent, frame, points, rule);
}

std::vector<ItemId> scatter_along(EditTarget& target, Parent parent, const Outline& path, std::size_t count,
                                  const ScatterRule& rule) {
    const Transform frame = checked_frame(target.document(), parent, count, rule);
    const std::vector<glm::dvec2> points = spread_along(path, count);
    if (points.size() < count) throw Error("", "", "the path has no length to scatter along");
    return place_at(target, parent, frame, points, rule);
}

std::vector<ItemId> scatter_dab(EditTarget& target, Parent parent, glm::dvec2 center, double radius,
                                double spacing, const ScatterRule& rule) {
    const Transform frame = checked_frame(target.document(), parent, 0, rule);
    const ItemTree& tree = target.items();
    // An instance's (0, 0) may lie a little outside what it shows.
    const Rect reach = Rect{center, center}.grown(radius + 2 * spacing);
    std::vector<glm::dvec2> taken;
    for (const ItemTree::Slot slot : tree.overlapping(parent, frame.inverse()(reach))) {
        const Item& item = tree[tree.handle(slot)];
        if (item.instance() && std::ranges::count(rule.prefabs, item.instance()->prefab) > 0)
            taken.push_back(frame(item.placement.position));
    }
    return place_at(target, parent, frame, spread_in_disc(center, radius, spacing, taken, rule.seed), rule);
}

}  // namespace scenery
