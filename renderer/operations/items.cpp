#include "renderer/operations/items.h"

#include <ranges>
#include <unordered_set>
#include <utility>

#include "renderer/formats/scene_versions.h"
#include "renderer/operations/override_upkeep.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// An unknown finish is left for `check_edit` to refuse.
void spell_finish_properly(Item& item, const Document& document) {
    SurfaceItem* surface = item.paint();
    if (!surface) return;
    for_each_finish_name(*surface, [&](std::string& name) {
        if (auto finish = resolve_finish(name, document.settings.finishes)) name = std::move(finish->name);
    });
}

std::string stem_for(const Item& item) {
    std::string stem(item.instance() ? item.instance()->prefab : item.surface() ? finish_of(item) : "");
    if (item.instance()) std::ranges::replace(stem, ' ', '-');
    return stem.empty() ? std::string(item.type_name()) : stem;
}

void list_given_ids(const ItemBranch& branch, std::unordered_set<std::string>& ids) {
    for (const ItemBranch& inner : branch.items) {
        ids.insert(inner.item.id);
        list_given_ids(inner, ids);
    }
}

ItemId add_branch(EditTarget& target, Parent parent, ItemBranch branch,
                  const std::unordered_set<std::string>& given_ids) {
    Item& item = branch.item;
    spell_finish_properly(item, target.document());
    while (item.id.empty()) {
        item.id = target.new_id(stem_for(item));
        if (given_ids.contains(item.id)) item.id.clear();
    }
    const ItemId handle = target.items().unused_handle();
    target.apply(PutItem{handle, parent, target.items().order_on_top(parent), std::move(item)});
    for (ItemBranch& inner : branch.items) add_branch(target, handle, std::move(inner), given_ids);
    return handle;
}

bool has_taken_id(const ItemTree& tree, Parent parent, const ItemBranch& branch) {
    return tree.find_beside(parent, branch.item.id) ||
           std::ranges::any_of(branch.items,
                               [&](const ItemBranch& inner) { return has_taken_id(tree, parent, inner); });
}

void renew_ids(EditTarget& target, ItemBranch& branch) {
    branch.item.id = target.new_id(id_stem(branch.item.id));
    for (ItemBranch& inner : branch.items) renew_ids(target, inner);
}

void remove_branch(EditTarget& target, ItemId handle) {
    while (const std::optional<ItemId> inner = target.items().last_child(handle, true))
        remove_branch(target, *inner);
    target.apply(RemoveItem{handle});
}

}  // namespace

ItemId add_item(EditTarget& target, Parent parent, ItemBranch branch) {
    require_parent(target.document(), parent);
    std::unordered_set<std::string> given_ids;
    list_given_ids(branch, given_ids);
    return add_branch(target, parent, std::move(branch), given_ids);
}

std::vector<ItemId> add_items(EditTarget& target, Parent parent, std::vector<ItemBranch> branches) {
    require_parent(target.document(), parent);
    ItemBranch all{.items = std::move(branches)};
    std::unordered_set<std::string> given_ids;
    list_given_ids(all, given_ids);
    std::vector<ItemId> added;
    added.reserve(all.items.size());
    for (ItemBranch& branch : all.items)
        added.push_back(add_branch(target, parent, std::move(branch), given_ids));
    return added;
}

void set_item(EditTarget& target, ItemId handle, Item item) {
    require_item(target.document(), handle);
    spell_finish_properly(item, target.document());
    const ItemTree& tree = target.items();
    const Parent parent = tree.own_parent(handle);
    const std::string old_id = tree[handle].id;
    target.apply(PutItem{handle, parent, tree.order(handle), std::move(item)});
    if (tree[handle].id != old_id) follow_new_id(target, parent, old_id, std::string(tree[handle].id));
}

ItemId replace_item(EditTarget& target, ItemId handle, ItemBranch branch) {
    PlacedItem placed = target.items().placed(handle);
    remove_branch(target, handle);
    placed.handle = target.items().unused_handle();
    placed.item = std::move(branch.item);
    move_keys_of_its_type(placed.item);
    if (placed.item.id.empty()) placed.item.id = target.new_id(stem_for(placed.item));
    const ItemId fresh = placed.handle;
    target.apply(std::move(placed));
    std::unordered_set<std::string> given_ids;
    list_given_ids(branch, given_ids);
    for (ItemBranch& inner : branch.items) add_branch(target, fresh, std::move(inner), given_ids);
    return fresh;
}

void remove_items(EditTarget& target, std::span<const ItemId> handles) {
    const std::vector<ItemId> outermost = outermost_in_order(target.items(), handles);
    // Front first: taking from the end of the drawing order moves the least.
    for (const ItemId handle : outermost | std::views::reverse) remove_branch(target, handle);
}

ItemBranch copy_branch(const ItemTree& tree, ItemId handle) {
    ItemBranch branch{tree[handle]};
    for (const ItemId inner : tree.children(handle)) branch.items.push_back(copy_branch(tree, inner));
    return branch;
}

ItemId add_copy(EditTarget& target, Parent parent, ItemBranch branch) {
    if (fits_version_1(branch.item) || has_taken_id(target.items(), parent, branch))
        renew_ids(target, branch);
    return add_branch(target, parent, std::move(branch), {});
}

ItemId add_imported(EditTarget& target, Parent parent, ItemBranch branch) {
    for_each_in_branch(branch, [&](Item& item) {
        if (!target.items().find_beside(parent, item.id)) return;
        if (item.notes->name.empty()) item.notes.edit().name = item.id;
        item.id.clear();
    });
    return add_item(target, parent, std::move(branch));
}

std::vector<ItemId> duplicate_items(EditTarget& target, std::span<const ItemId> handles, glm::dvec2 offset) {
    std::vector<ItemId> copies = outermost_in_order(target.items(), handles);
    for (ItemId& handle : copies) {
        const Parent parent = target.items().parent(handle);
        ItemBranch copy = copy_branch(target.items(), handle);
        move_by(copy.item, to_layer(target.items(), parent).inverse().direction(offset));
        handle = add_copy(target, parent, std::move(copy));
    }
    return copies;
}

}  // namespace scenery
