#include "renderer/operations/override_upkeep.h"

#include "renderer/formats/json_node.h"
#include "renderer/formats/json_writer.h"
#include "renderer/scene/parts.h"

namespace scenery {
namespace {

using OverridesChange = std::function<void(Overrides&)>;

/// `overrides` are of the items of `shown`.
void change_within(Overrides& overrides, const InstanceItem& shown, std::string_view prefab,
                   const OverridesChange& change) {
    if (shown.prefab == prefab) {
        change(overrides);
        return;
    }
    for (Override& each : overrides) {
        const Part* part = each.inner.empty() ? nullptr : find_part(*shown.parts, {&each.id, 1});
        if (part && part->item.instance()) change_within(each.inner, *part->item.instance(), prefab, change);
    }
}

/// Runs `change` on each list of overrides for the items of the prefab that `place` is in.
void change_overrides(EditTarget& target, Parent place, const OverridesChange& change) {
    const ItemTree& tree = target.items();
    const std::optional<ItemId> prefab = tree.prefab_of(place);
    if (!prefab) return;
    std::vector<PutItem> edits;
    tree.for_each([&](ItemId handle, const Item& item) {
        if (!item.instance() || item.instance()->overrides->empty()) return;
        Overrides overrides = *item.instance()->overrides;
        change_within(overrides, *item.instance(), tree[*prefab].id, change);
        if (overrides != *item.instance()->overrides)
            edits.emplace_back(tree.placed(handle)).item.instance()->overrides = Shared(std::move(overrides));
    });
    for (PutItem& edit : edits) target.apply(std::move(edit));
}

void shift_position(Override& change, glm::dvec2 offset) {
    const auto position = std::ranges::find(change.keys, "position", &UnknownKey::key);
    if (position == change.keys.end() || position->json == "null") return;
    position->json =
        JsonWriter().point(tidied(JsonDocument(position->json, "").root().point() + offset)).take();
}

}  // namespace

void follow_new_id(EditTarget& target, Parent place, const std::string& old_id, const std::string& new_id) {
    change_overrides(target, place, [&](Overrides& overrides) {
        if (!find_override(overrides, {&old_id, 1})) return;
        std::erase_if(overrides, [&](const Override& idle) { return idle.id == new_id; });
        override_at(overrides, {&old_id, 1}).id = new_id;
    });
}

void follow_into_instance(EditTarget& target, Parent place, std::span<const std::string> ids,
                          const std::string& instance_id, std::span<const std::string> moved,
                          glm::dvec2 offset) {
    change_overrides(target, place, [&](Overrides& overrides) {
        Overrides inner;
        std::erase_if(overrides, [&](const Override& each) {
            if (std::ranges::count(ids, each.id) == 0) return false;
            inner.push_back(each);
            if (std::ranges::count(moved, each.id) > 0) shift_position(inner.back(), offset);
            return true;
        });
        if (!inner.empty()) override_at(overrides, {&instance_id, 1}).inner = std::move(inner);
    });
}

void follow_out_of_instance(EditTarget& target, Parent place, const std::string& instance_id,
                            const std::map<std::string, std::string>& new_ids) {
    change_overrides(target, place, [&](Overrides& overrides) {
        if (!find_override(overrides, {&instance_id, 1})) return;
        Overrides inner = std::exchange(override_at(overrides, {&instance_id, 1}).inner, {});
        std::erase_if(inner, [&](const Override& idle) { return !new_ids.contains(idle.id); });
        for (Override& each : inner) each.id = new_ids.at(each.id);
        merge(overrides, inner);
        prune(overrides);
    });
}

}  // namespace scenery
