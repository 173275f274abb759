#include "renderer/scene/item.h"

#include <fmt/core.h>

#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// `outer` has made `after` of the unkeyed placement `before`.
void carry_keys(Animation& animation, const Transform& outer, const Placement& before,
                const Placement& after) {
    for (Keyframe& key : animation[Channel::position])
        key.value = {tidied(outer(glm::dvec2(key.value))), 0, 0};
    if (outer.only_moves()) return;
    const double turn = outer.determinant() < 0 ? -1 : 1;
    for (Keyframe& key : animation[Channel::rotation])
        key.value.x = tidied(after.rotation + turn * (key.value.x - before.rotation));
    for (Keyframe& key : animation[Channel::scale])
        key.value = {tidied(glm::dvec2(key.value) * after.scale / before.scale), 0, 0};
}

}  // namespace

std::string_view finish_of(const Item& item) {
    return std::visit([](const auto& content) { return finish_of(content); }, item.content);
}

std::optional<Rect> own_bounds(const Item& item) {
    return std::visit([](const auto& content) { return own_bounds(content); }, item.content);
}

bool is_hit(const Item& item, glm::dvec2 point, glm::dvec2 least) {
    return std::visit([&](const auto& content) { return is_hit(content, point, least); }, item.content);
}

std::optional<Violation> find_violation(const Item& item) {
    RuleCheck check;
    check.coordinate("position", item.placement.position);
    check.range("rotation", item.placement.rotation, -max_coordinate, max_coordinate);
    check.scale("scale", item.placement.scale);
    check.range("skew", item.placement.skew, -max_skew, max_skew);
    check.range("opacity", item.opacity, 0, 1);
    if (item.animation.is_stored()) check_rules(*item.animation, check);
    std::visit([&](const auto& content) { check_rules(content, check); }, item.content);
    return check.violation;
}

std::string cannot_become(const Item& item, std::size_t type) {
    const auto article = [](std::string_view name) { return name.starts_with('i') ? "an" : "a"; };
    return fmt::format("{} {} cannot become {} {}", article(item.type_name()), item.type_name(),
                       article(item_type_names[type]), item_type_names[type]);
}

bool fits_version_1(const Item& item) {
    const SurfaceItem* surface = item.surface();
    return surface && !surface->finish.empty() && surface->shaping.is_default() &&
           item.placement.scale == glm::dvec2(1) && item.placement.skew == 0 && item.opacity == 1 &&
           item.visible && !item.locked && item.notes->name.empty() && item.notes->properties.empty() &&
           !item.notes->body && item.color == white && item.blend == Blend::normal &&
           item.animation.is_default();
}

void carry(Item& item, const Transform& outer) {
    const Placement before = item.placement;
    item.placement = transformed(outer, item.placement);
    if (item.is_keyed()) carry_keys(item.animation.edit(), outer, before, item.placement);
    if (item.placement.position == before.position) return;
    std::visit([&](auto& content) { shift_pattern(content, before.position - item.placement.position); },
               item.content);
}

void move_by(Item& item, glm::dvec2 travel) {
    item.placement.position += travel;
    if (item.is_keyed()) carry_keys(item.animation.edit(), {travel}, item.placement, item.placement);
}

Item frozen(Item item) {
    item.set_pose(item.pose_at(0));
    item.animation = {};
    return item;
}

std::string_view id_stem(std::string_view id) {
    const std::size_t last = id.find_last_not_of("0123456789");
    return last != std::string_view::npos && last > 0 && id[last] == '-' ? id.substr(0, last) : id;
}

}  // namespace scenery
