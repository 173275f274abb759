#include "app/editor/commands/item_commands.h"

#include <fmt/core.h>

#include <utility>

#include "app/editor/commands/pose_commands.h"
#include "app/editor/overlay.h"
#include "materials/color.h"
#include "renderer/operations/arranging.h"
#include "renderer/operations/grouping.h"
#include "renderer/operations/layers.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

bool same_hue(std::optional<Color> a, std::optional<Color> b) {
    return a && b ? with_alpha(*a, 255) == with_alpha(*b, 255) : a == b;
}

bool same_hues(const SurfaceItem& a, const SurfaceItem& b) {
    return same_hue(a.tint, b.tint) &&
           std::ranges::equal(a.shaping->trims, b.shaping->trims, same_hue, &TrimBand::tint, &TrimBand::tint);
}

/// Runs `operation(selected items)`.
template <typename Operation>
void run_on_selection(Session& session, std::string_view label, const Operation& operation,
                      Phase phase = Phase::done) {
    session.run(
        label, [&] { operation(selected_items(session)); }, phase);
}

/// Runs `change(placement)` on an item, and then moves it so that `fixed`, of its own frame, stays put.
template <typename Change>
void place_about(Session& session, ItemId handle, glm::dvec2 fixed, const Change& change) {
    Item item = posed_item(session, handle);
    const Placement before = item.placement;
    change(item.placement);
    if (item.placement == before) return;
    item.placement.position = tidied(before.transform()(fixed) - item.placement.transform().direction(fixed));
    set_item(session, handle, unposed(session, session.items()[handle], std::move(item)));
}

glm::dvec2 own_middle(const Session& session, ItemId item) {
    return handle_box(session.items(), item).value_or(Rect{}).center();
}

}  // namespace

std::vector<ItemId> editable_items(Session& session, std::span<const ItemId> items) {
    session.commit();
    std::vector<ItemId> left;
    std::ranges::copy_if(items, std::back_inserter(left),
                         [&](ItemId item) { return session.items().contains(item); });
    for (const ItemId item : left) require_unlocked(session, item);
    return left;
}

Parent ensure_parent_for_items(Session& session) {
    if (const std::optional<Parent> parent = parent_for_items(session)) return *parent;
    const std::size_t top = session.document().layers.size();
    session.apply(InsertLayer{top, {{.name = unused_layer_name(session.document(), "surfaces")}}});
    session.active_layer = top;
    return session.document().layers[top].id;
}

ItemId add_new_item(Session& session, ItemBranch branch, std::optional<Parent> parent) {
    if (parent) require_unlocked(session, *parent);
    ItemId added;
    session.run(fmt::format("Add {}", branch.item.type_name()), [&] {
        added = add_item(session, parent ? *parent : ensure_parent_for_items(session), std::move(branch));
    });
    return added;
}

void change_item(Session& session, ItemId handle, const ItemChange& change) {
    session.commit();
    require_item(session.document(), handle);
    Item changed = session.items()[handle];
    change(changed);
    Item only_switched = session.items()[handle];
    only_switched.visible = changed.visible;
    only_switched.locked = changed.locked;
    require_unlocked(session, changed == only_switched ? session.items().parent(handle) : handle);
    session.run(fmt::format("Change {}", changed.type_name()),
                [&] { set_item(session, handle, std::move(changed)); });
}

void delete_items(Session& session, std::span<const ItemId> items) {
    const std::vector<ItemId> going = editable_items(session, items);
    session.run("Delete", [&] { remove_items(session, going); });
}

void reparent_items(Session& session, std::span<const ItemId> items, const Gap& gap) {
    const std::vector<ItemId> moving = editable_items(session, items);
    require_unlocked(session, gap.parent);
    const bool stay =
        std::ranges::all_of(moving, [&](ItemId item) { return session.items().parent(item) == gap.parent; });
    session.run(stay                  ? "Reorder"
                : as_item(gap.parent) ? "Move to group"
                                      : "Move to layer",
                [&] {
                    move_items(session, moving, gap, session.viewpoint());
                    session.active_layer = *find_layer_of(session.document(), gap.parent);
                    session.entered = as_item(gap.parent);
                });
}

void make_group(Session& session, std::span<const ItemId> items, std::string id) {
    const std::vector<ItemId> members = editable_items(session, items);
    session.run("Group", [&] {
        select_items(session, std::array{group_items(session, members, std::move(id), session.viewpoint())});
    });
}

void dissolve_groups(Session& session, std::span<const ItemId> groups) {
    const std::vector<ItemId> going = editable_items(session, groups);
    const auto labelled = std::ranges::find_if(going, [&](ItemId group) {
        const ItemNotes& notes = *session.items()[group].notes;
        return !notes.properties.empty() || !notes.unknown.empty();
    });
    const std::string loser = labelled == going.end() ? "" : describe(session.items()[*labelled]);
    session.run("Ungroup", [&] {
        std::vector<ItemId> freed;
        for (const ItemId group : going)
            std::ranges::copy(ungroup(session, group), std::back_inserter(freed));
        select_items(session, freed);
    });
    if (!loser.empty())
        session.messages.report(
            {Severity::warning, "", loser, "its properties went with it; undo brings them back"});
}

void change_selection(Session& session, std::string_view label, const ItemChange& change, Phase phase) {
    const auto change_each = [&](const std::vector<ItemId>& items) {
        for (const ItemId handle : items) {
            Item item = posed_item(session, handle);
            change(item);
            if (const SurfaceItem* before = session.items()[handle].paint()) {
                item.paint()->draft =
                    phase == Phase::live && (before->draft || !same_hues(*before, *item.paint()));
            }
            set_item(session, handle, unposed(session, session.items()[handle], std::move(item)));
        }
    };
    run_on_selection(session, label, change_each, phase);
}

void nudge_selection(Session& session, glm::dvec2 travel) {
    run_on_selection(session, "Nudge", [&](const auto& items) { shift_items(session, items, travel); });
}

void turn_selection(Session& session, const std::function<double(double)>& angle,
                    std::optional<glm::dvec2> pivot, Phase phase) {
    const auto turn_each = [&](const std::vector<ItemId>& items) {
        for (const ItemId item : items) {
            const glm::dvec2 fixed =
                pivot ? to_world(session.document(), item, session.viewpoint()).inverse()(*pivot)
                      : own_middle(session, item);
            place_about(session, item, fixed,
                        [&](Placement& placement) { placement.rotation = angle(placement.rotation); });
        }
    };
    run_on_selection(session, "Rotate", turn_each, phase);
}

void scale_selection(Session& session, const std::function<glm::dvec2(glm::dvec2)>& scale, Phase phase) {
    const auto scale_each = [&](const std::vector<ItemId>& items) {
        for (const ItemId item : items) {
            place_about(session, item, own_middle(session, item),
                        [&](Placement& placement) { placement.scale = scale(placement.scale); });
        }
    };
    run_on_selection(session, "Scale", scale_each, phase);
}

void restack_selection(Session& session, Restack how) {
    run_on_selection(session, how == Restack::raise || how == Restack::to_front ? "Raise" : "Lower",
                     [&](const auto& items) { restack_items(session, items, how); });
}

void flip_selection(Session& session, Axis axis) {
    run_on_selection(session, "Flip",
                     [&](const auto& items) { flip_items(session, items, axis, session.viewpoint()); });
}

void align_selection(Session& session, Axis axis, Edge edge) {
    run_on_selection(session, "Align", [&](const auto& items) {
        align_items(session, items, axis, edge, session.viewpoint());
    });
}

void distribute_selection(Session& session, Axis axis) {
    run_on_selection(session, "Distribute",
                     [&](const auto& items) { distribute_items(session, items, axis, session.viewpoint()); });
}

}  // namespace scenery
