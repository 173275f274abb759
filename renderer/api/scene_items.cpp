#include <fmt/core.h>
#include <scenery/scene.h>

#include <utility>

#include "renderer/api/public_surfaces.h"
#include "renderer/formats/properties.h"
#include "renderer/geometry/path_data.h"
#include "renderer/operations/arranging.h"
#include "renderer/operations/feet_sorting.h"
#include "renderer/operations/grouping.h"
#include "renderer/operations/items.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

const Item& existing_item(const Document& document, ItemId handle) {
    require_item(document, handle);
    return document.items[handle];
}

const Item& existing_group(const Document& document, ItemId handle) {
    const Item& item = existing_item(document, handle);
    if (!item.is_group()) throw Error("", describe(item), "it is no group");
    return item;
}

/// As `transact`, once it is sure that all of `items` are there.
template <typename Operation>
auto transact_on(Document& document, std::span<const ItemId> items, const Operation& operation) {
    for (const ItemId item : items) require_item(document, item);
    return transact(document, operation);
}

void move_on_top(Document& document, std::span<const ItemId> items, Parent parent) {
    require_parent(document, parent);
    transact_on(document, items,
                [&](EditTarget& target) { move_items(target, items, Gap::on_top(target.items(), parent)); });
}

/// Of the layers' items, those that pass `test(notes)`.
template <typename Test>
std::vector<ItemId> items_noted(const Document& document, const Test& test) {
    std::vector<ItemId> found;
    for (const Layer& layer : document.layers) {
        for_each_inside(document.items, layer.id, [&](ItemId item) {
            if (test(*document.items[item].notes)) found.push_back(item);
        });
    }
    return found;
}

ItemSettings settings_in(const Pose& pose, const Item& item) {
    const auto& [position, rotation, scale, skew] = pose.placement;
    return {item.id,           item.notes->name,
            to_vec2(position), rotation,
            to_vec2(scale),    skew,
            item.visible,      item.locked,
            pose.opacity,      to_properties(item.notes->properties),
            item.notes->body};
}

}  // namespace

std::optional<ItemId> Scene::find_item(std::string_view id) const {
    return document_->items.find(id);
}

std::vector<ItemId> Scene::find_items_named(std::string_view name) const {
    return items_noted(*document_, [&](const ItemNotes& notes) { return notes.name == name; });
}

std::vector<ItemId> Scene::find_items_with(std::string_view property,
                                           const std::optional<PropertyValue>& value) const {
    return items_noted(*document_, [&](const ItemNotes& notes) {
        const auto own = std::ranges::find(notes.properties, property, &UnknownKey::key);
        return own != notes.properties.end() && (!value || property_value(own->json) == *value);
    });
}

bool Scene::contains(ItemId item) const {
    return document_->items.contains(item);
}

std::vector<ItemId> Scene::items(std::size_t layer) const {
    return document_->items.children(require_layer(*document_, layer).id);
}

std::vector<ItemId> Scene::items(ItemId group) const {
    require_item(*document_, group);
    return document_->items.children(group);
}

std::optional<ItemId> Scene::group_of(ItemId item) const {
    require_item(*document_, item);
    return as_item(document_->items.parent(item));
}

std::size_t Scene::layer_of(ItemId item) const {
    require_item(*document_, item);
    return document_->items.layer_of(item);
}

ItemType Scene::type_of(ItemId item) const {
    static_assert(static_cast<std::size_t>(ItemType::instance) + 1 == std::variant_size_v<ItemContent>);
    return static_cast<ItemType>(existing_item(*document_, item).content.index());
}

std::optional<Box> Scene::bounds(ItemId item) const {
    require_item(*document_, item);
    const std::optional<Rect> rect = shown_bounds(*document_, {&item, 1}, {});
    if (!rect) return std::nullopt;
    return Box{rect->min.x, rect->min.y, rect->size().x, rect->size().y};
}

ItemSettings Scene::item(ItemId item) const {
    const Item& found = existing_item(*document_, item);
    return settings_in(found.unkeyed_pose(), found);
}

ItemSettings Scene::item_at(ItemId item, double time) const {
    const Item& found = existing_item(*document_, item);
    if (!std::isfinite(time)) throw Error("", "", "the time must be a finite number");
    return settings_in(found.pose_at(time), found);
}

void Scene::set_item(ItemId item, const ItemSettings& settings) {
    Item changed = existing_item(*document_, item);
    assign_settings(changed, settings);
    transact(*document_, [&](EditTarget& target) { scenery::set_item(target, item, std::move(changed)); });
}

void Scene::set_positions(std::span<const ItemId> items, std::span<const Vec2> positions) {
    if (items.size() != positions.size()) {
        throw Error("", "set_positions",
                    fmt::format("expected a position for each of {} items, found {}", items.size(),
                                positions.size()));
    }
    transact_on(*document_, items, [&](EditTarget& target) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            PlacedItem placed = target.items().placed(items[index]);
            placed.item.placement.position = to_glm(positions[index]);
            target.apply(std::move(placed));
        }
    });
}

void Scene::set_position(ItemId item, Vec2 position) {
    set_positions({&item, 1}, {&position, 1});
}

double Scene::feet(ItemId item) const {
    require_item(*document_, item);
    return feet_of(document_->items, item.index);
}

void Scene::sort_by_feet(std::span<const ItemId> items) {
    transact_on(*document_, items, [&](EditTarget& target) { scenery::sort_by_feet(target, items); });
}

void Scene::remove(std::span<const ItemId> items) {
    transact_on(*document_, items, [&](EditTarget& target) { remove_items(target, items); });
}

std::vector<ItemId> Scene::duplicate(std::span<const ItemId> items, Vec2 offset) {
    return transact_on(*document_, items,
                       [&](EditTarget& target) { return duplicate_items(target, items, to_glm(offset)); });
}

ItemId Scene::group(std::span<const ItemId> items, const std::string& id) {
    return transact_on(*document_, items, [&](EditTarget& target) { return group_items(target, items, id); });
}

std::vector<ItemId> Scene::ungroup(ItemId group) {
    return transact(*document_, [&](EditTarget& target) { return scenery::ungroup(target, group); });
}

void Scene::move_into(std::span<const ItemId> items, ItemId group) {
    move_on_top(*document_, items, group);
}

void Scene::move_to_layer(std::span<const ItemId> items, std::size_t layer) {
    move_on_top(*document_, items, require_layer(*document_, layer).id);
}

GroupSettings Scene::group_settings(ItemId group) const {
    const GroupItem& found = *existing_group(*document_, group).group();
    return {found.clips() ? std::optional(to_path_data(*found.clip)) : std::nullopt, found.clip_rule,
            found.isolate};
}

void Scene::set_group_settings(ItemId group, const GroupSettings& settings) {
    Item changed = existing_group(*document_, group);
    changed.content = GroupItem{
        settings.clip ? Shared(parse_path_of(describe(changed), *settings.clip)) : Shared<Outline>(),
        settings.clip_rule, settings.isolate};
    transact(*document_, [&](EditTarget& target) { scenery::set_item(target, group, std::move(changed)); });
}

void Scene::restack(std::span<const ItemId> items, Restack how) {
    transact_on(*document_, items, [&](EditTarget& target) { restack_items(target, items, how); });
}

void Scene::flip(std::span<const ItemId> items, Axis axis) {
    transact_on(*document_, items, [&](EditTarget& target) { flip_items(target, items, axis, {}); });
}

void Scene::align(std::span<const ItemId> items, Axis axis, Edge edge) {
    transact_on(*document_, items, [&](EditTarget& target) { align_items(target, items, axis, edge, {}); });
}

void Scene::distribute(std::span<const ItemId> items, Axis axis) {
    transact_on(*document_, items, [&](EditTarget& target) { distribute_items(target, items, axis, {}); });
}

}  // namespace scenery
