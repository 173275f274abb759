#include "app/editor/commands/selecting.h"

#include <fmt/core.h>

#include "app/editor/commands/layer_commands.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// An open prefab stands for the instance that it is open at.
void pick(Session& session, ItemId item) {
    if (!find_layer_of(session.document(), item)) return;
    if (session.items().is_prefab(item)) item = *as_item(session.items().parent(item));
    session.selection.insert(item);
    session.active_layer = session.items().layer_of(item);
    session.entered = as_item(session.items().parent(item));
}

void select_children(Session& session, Parent parent) {
    for (const ItemId child : session.items().children(parent)) {
        const Item& item = session.items()[child];
        if (item.visible && !item.locked) session.selection.insert(child);
    }
}

}  // namespace

std::vector<ItemId> selected_items(const Session& session) {
    return outermost_in_order(session.items(), session.selection.list());
}

void select_items(Session& session, std::span<const ItemId> items) {
    session.selection.clear();
    session.entered.reset();
    for (const ItemId item : items) pick(session, item);
    session.close_left_prefabs();
}

void toggle_selected(Session& session, ItemId item) {
    if (!session.selection.erase(item)) pick(session, item);
    session.close_left_prefabs();
}

void select_all(Session& session) {
    session.selection.clear();
    if (session.entered) {
        select_children(session, *session.entered);
        return;
    }
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        if (session.editable(layer)) select_children(session, session.document().layers[layer].id);
    }
}

void enter_group(Session& session, ItemId group) {
    select_items(session, std::array{group});
    session.selection.clear();
    session.entered = group;
}

void leave_group(Session& session) {
    if (session.entered) select_items(session, std::array{*session.entered});
}

void select_layer(Session& session, std::size_t layer) {
    select_items(session, {});
    session.active_layer = layer;
}

void require_unlocked(const Session& session, Parent parent) {
    if (const std::optional<ItemId> item = as_item(parent)) require_item(session.document(), *item);
    require_unlocked(session, find_layer_of(session.document(), parent).value());
    if (const std::optional<ItemId> lock = find_lock(session.items(), parent))
        throw Error("", "", fmt::format("the {} is locked", describe(session.items()[*lock])));
}

std::optional<Parent> parent_for_items(const Session& session) {
    if (session.entered && !is_hidden(session.items(), *session.entered)) return *session.entered;
    std::optional<Parent> topmost;
    for (std::size_t index = 0; index < session.document().layers.size(); ++index) {
        const Layer& layer = session.document().layers[index];
        if (!layer.holds_items() || !session.editable(index)) continue;
        if (index == session.active_layer) return layer.id;
        topmost = layer.id;
    }
    return topmost;
}

Viewport viewport_for_items(const Session& session) {
    const std::optional<Parent> parent = parent_for_items(session);
    return parent ? session.viewport(*find_layer_of(session.document(), *parent)) : session.viewport();
}

}  // namespace scenery
