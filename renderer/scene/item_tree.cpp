#include "renderer/scene/item_tree.h"

#include <cmath>
#include <utility>

#include "renderer/base/assertion.h"
#include "renderer/scene/footprint.h"
#include "renderer/scene/parts.h"

namespace scenery {
namespace {

bool is_listed_alike(const Item& a, const Item& b) {
    return a.id == b.id && a.notes->name == b.notes->name && finish_of(a) == finish_of(b);
}

bool are_of_one_prefab(const Item& a, const Item& b) {
    return !a.instance() || a.instance()->prefab == b.instance()->prefab;
}

}  // namespace

std::optional<PlacedItem> ItemTree::put(PlacedItem placed) {
    const Slot slot = placed.handle.index;
    std::optional<PlacedItem> before;
    if (contains(placed.handle)) {
        SCENERY_ASSERT(nodes_[slot].item.content.index() == placed.item.content.index());
        SCENERY_ASSERT(nodes_[slot].scope == scope_inside(placed.parent));
        if (!are_of_one_prefab(nodes_[slot].item, placed.item)) {
            close_at(placed.handle);
            ++outline_revision_;
        }
        count(slot, -1);
        before = {placed.handle, nodes_[slot].parent, footprints_[slot].order, std::move(nodes_[slot].item)};
    } else {
        occupy(placed.handle);
        nodes_[slot].scope = scope_inside(placed.parent);
        if (placed.item.is_group()) groups_.try_emplace(slot);
    }
    if (!before || before->item.id != placed.item.id) {
        IdIndex& ids = ids_of(nodes_[slot].scope);
        if (before) ids.erase(before->item.id, slot);
        ids.insert(placed.item.id, slot);
    }
    const bool stays = before && before->parent == placed.parent && before->order == placed.order;
    if (!stays || !is_listed_alike(before->item, placed.item)) ++outline_revision_;
    next_serial_ = std::max(next_serial_, placed.order.serial + 1);
    nodes_[slot].item = std::move(placed.item);
    nodes_[slot].parent = placed.parent;
    count(slot, 1);

    if (stays) {
        siblings_to_edit(placed.parent).update(slot, footprint_at(slot, placed.order), footprints_);
    } else {
        if (before) {
            siblings_to_edit(before->parent).remove(slot, footprints_);
            refit_groups(before->parent);
        }
        footprints_[slot] = footprint_at(slot, placed.order);
        siblings_to_edit(placed.parent).insert(slot, footprints_);
    }
    refit_groups(placed.parent);
    return before;
}

PlacedItem ItemTree::remove(ItemId handle) {
    SCENERY_ASSERT(contains(handle) && child_count(handle) == 0);
    const Slot slot = handle.index;
    Node& gone = nodes_[slot];
    close_at(handle);
    count(slot, -1);
    ids_of(gone.scope).erase(gone.item.id, slot);
    groups_.erase(slot);
    siblings_to_edit(gone.parent).remove(slot, footprints_);
    refit_groups(gone.parent);
    gone.generation = 0;
    list_as_free(slot);
    ++outline_revision_;
    return {handle, gone.parent, footprints_[slot].order, std::move(gone.item)};
}

void ItemTree::reserve(std::size_t items) {
    // With room to spare, so that the first edit of a huge scene does not move it all.
    const std::size_t room = items + items / 8;
    nodes_.reserve(room);
    footprints_.reserve(room);
    slots_by_id_.reserve(room);
}

void ItemTree::forget_layer(LayerId layer) {
    SCENERY_ASSERT(child_count(layer) == 0);
    layers_.erase(layer);
}

void ItemTree::set_parts(ItemId instance, PartsRef parts) {
    const Slot slot = instance.index;
    SCENERY_ASSERT(node(instance).item.instance());
    count(slot, -1);
    nodes_[slot].item.instance()->parts = std::move(parts);
    count(slot, 1);
    refit_groups(instance);
}

void ItemTree::open_prefab(ItemId instance) {
    const std::optional<ItemId> prefab = find_prefab((*this)[instance].instance()->prefab);
    SCENERY_ASSERT(prefab && prefab_of(instance) ==
                                 (open_.empty() ? std::nullopt : std::optional(open_.back().prefab)));
    open_.push_back({*prefab, instance});
    ++outline_revision_;
}

void ItemTree::close_prefabs(std::size_t kept) {
    if (kept >= open_.size()) return;
    open_.resize(kept);
    ++outline_revision_;
}

std::optional<ItemId> ItemTree::opened_at(ItemId instance) const {
    const auto open = std::ranges::find(open_, instance, &OpenPrefab::instance);
    return open == open_.end() ? std::nullopt : std::optional(open->prefab);
}

ItemId ItemTree::unused_handle() const {
    return {free_slots_.empty() ? static_cast<Slot>(nodes_.size()) : free_slots_.back(),
            last_generation_ + 1};
}

DrawOrder ItemTree::order_on_top(Parent parent) const {
    const std::optional<Slot> front = siblings(parent).last(true);
    return {front ? std::floor(footprints_[*front].order.rank) + 1 : 0, next_serial_};
}

std::optional<ItemId> ItemTree::find(std::string_view id) const {
    return handle_of(
        slots_by_id_.find(id, [&](Slot slot) -> const std::string& { return nodes_[slot].item.id; }));
}

std::optional<ItemId> ItemTree::find_beside(Parent parent, std::string_view id) const {
    const Slot scope = scope_inside(parent);
    if (scope == scene_scope) return find(id);
    const auto id_in_scope = [&](Slot slot) {
        return nodes_[slot].scope == scope ? std::optional<std::string_view>(nodes_[slot].item.id)
                                           : std::nullopt;
    };
    return handle_of((scope == shelf_scope ? prefabs_by_name_ : prefab_items_by_id_).find(id, id_in_scope));
}

bool ItemTree::is_id_used(std::string_view id) const {
    return find(id) || prefab_items_by_id_.find(
                           id, [&](Slot slot) -> const std::string& { return nodes_[slot].item.id; });
}

std::optional<ItemId> ItemTree::prefab_of(Parent parent) const {
    const Slot scope = scope_inside(parent);
    return scope == scene_scope || scope == shelf_scope ? std::nullopt : std::optional(handle(scope));
}

PlacedItem ItemTree::placed(ItemId handle) const {
    return {handle, node(handle).parent, order(handle), (*this)[handle]};
}

std::size_t ItemTree::layer_of(Parent parent) const {
    while (const auto* group = std::get_if<ItemId>(&parent)) parent = this->parent(*group);
    return layers_.at(std::get<LayerId>(parent)).index;
}

std::vector<ItemId> ItemTree::children(Parent parent, std::size_t position, std::size_t count) const {
    const std::vector<Slot> slots = siblings(parent).slice(position, count);
    std::vector<ItemId> handles(slots.size());
    std::ranges::transform(slots, handles.begin(), [&](Slot slot) { return handle(slot); });
    return handles;
}

std::size_t ItemTree::position(ItemId handle) const {
    return siblings(node(handle).parent).position_of(handle.index, footprints_);
}

std::optional<ItemId> ItemTree::beside(ItemId handle, bool in_front) const {
    return handle_of(siblings(node(handle).parent).beside(handle.index, in_front, footprints_));
}

std::optional<ItemId> ItemTree::last_child(Parent parent, bool in_front) const {
    return handle_of(siblings(parent).last(in_front));
}

std::optional<Rect> ItemTree::own_bounds(ItemId handle) const {
    const Item& item = (*this)[handle];
    return item.is_group() ? item.group()->shown_part(siblings(handle).bounds()) : scenery::own_bounds(item);
}

const Siblings& ItemTree::siblings(Parent parent) const {
    static const Siblings none;
    if (const auto* group = std::get_if<ItemId>(&parent))
        return node(*group).item.is_group() ? groups_.at(group->index) : none;
    const auto layer = layers_.find(std::get<LayerId>(parent));
    return layer == layers_.end() ? none : layer->second.items;
}

const ItemTree::Node& ItemTree::node(ItemId handle) const {
    SCENERY_ASSERT(contains(handle));
    return nodes_[handle.index];
}

Siblings& ItemTree::siblings_to_edit(Parent parent) {
    const auto* group = std::get_if<ItemId>(&parent);
    return group ? groups_.at(group->index) : layers_.at(std::get<LayerId>(parent)).items;
}

std::optional<ItemId> ItemTree::handle_of(std::optional<Slot> slot) const {
    return slot ? std::optional(handle(*slot)) : std::nullopt;
}

Parent ItemTree::parent_while_open(ItemId handle) const {
    const auto open = std::ranges::find(open_, handle, &OpenPrefab::prefab);
    return open == open_.end() ? node(handle).parent : open->instance;
}

ItemTree::Slot ItemTree::scope_inside(Parent parent) const {
    const auto* group = std::get_if<ItemId>(&parent);
    if (!group) return parent == Parent(prefab_shelf) ? shelf_scope : scene_scope;
    return is_prefab(*group) ? group->index : node(*group).scope;
}

IdIndex& ItemTree::ids_of(Slot scope) {
    if (scope == scene_scope) return slots_by_id_;
    return scope == shelf_scope ? prefabs_by_name_ : prefab_items_by_id_;
}

void ItemTree::close_at(ItemId handle) {
    const auto is_at = [&](const OpenPrefab& open) {
        return open.prefab == handle || open.instance == handle;
    };
    close_prefabs(std::ranges::find_if(open_, is_at) - open_.begin());
}

Footprint ItemTree::footprint_at(Slot slot, DrawOrder order) const {
    const Item& item = nodes_[slot].item;
    const Parts* parts = item.parts();
    return footprint_of(item, own_bounds(handle(slot)), order,
                        parts ? parts->traits : siblings(handle(slot)).traits());
}

void ItemTree::occupy(ItemId handle) {
    while (nodes_.size() <= handle.index) {
        nodes_.emplace_back();
        footprints_.emplace_back();
        list_as_free(static_cast<Slot>(nodes_.size() - 1));
    }
    SCENERY_ASSERT(handle.generation != 0 && nodes_[handle.index].generation == 0);
    nodes_[handle.index].generation = handle.generation;
    last_generation_ = std::max(last_generation_, handle.generation);
    for (; !free_slots_.empty() && nodes_[free_slots_.back()].generation != 0; free_slots_.pop_back())
        nodes_[free_slots_.back()].listed_as_free = false;
}

void ItemTree::list_as_free(Slot slot) {
    if (!std::exchange(nodes_[slot].listed_as_free, true)) free_slots_.push_back(slot);
}

void ItemTree::count(Slot slot, int sign) {
    const Item& item = nodes_[slot].item;
    if (nodes_[slot].scope == scene_scope) {
        if (item.surface()) surface_count_ += sign;
        if (item.instance() && item.instance()->parts) part_count_ += sign * item.instance()->parts->count;
    }
    if (!item.surface() && !item.is_group()) prop_count_ += sign;
    if (!scenery::fits_version_1(item)) beyond_version_1_ += sign;
    if (!item.is_keyed() && !(item.parts() && item.parts()->traits.changes)) return;
    if (sign > 0) animated_.insert(slot);
    if (sign < 0) animated_.erase(slot);
}

void ItemTree::refit_groups(Parent from) {
    while (const auto* group = std::get_if<ItemId>(&from)) {
        const Slot slot = group->index;
        const Footprint fresh = footprint_at(slot, footprints_[slot].order);
        const Footprint& old = footprints_[slot];
        if (fresh.bounds == old.bounds && fresh.form == old.form && fresh.traits == old.traits) return;
        from = nodes_[slot].parent;
        siblings_to_edit(from).update(slot, fresh, footprints_);
    }
}

}  // namespace scenery
