#include "app/editor/commands/clipboard.h"

#include <set>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "renderer/formats/images.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/operations/arranging.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

template <typename Visit>
void for_each_in_branch(ItemBranch& branch, const Visit& visit) {
    visit(branch.item);
    for (ItemBranch& inner : branch.items) for_each_in_branch(inner, visit);
}

void add_missing_finishes(Session& session, std::span<const ImageFinish> finishes) {
    SceneSettings settings = session.document().settings;
    for (const ImageFinish& finish : finishes) {
        if (resolve_finish(finish.name, settings.finishes)) continue;
        // The file may have changed since it was copied.
        settings.finishes.emplace_back(finish).image = load_image_asset(finish.image->path);
    }
    session.apply(SetSceneSettings{std::move(settings)});
}

}  // namespace

Clipboard copy_selection(const Session& session) {
    const Document& document = session.document();
    const std::vector<ItemId> items = selected_items(session);
    Clipboard clipboard{.bounds = shown_bounds(document, items, {}).value_or(Rect{}),
                        .version = document.settings.version};
    std::set<std::string> finishes;
    for (const ItemId item : items) {
        ItemBranch& branch = clipboard.items.emplace_back(copy_branch(document.items, item));
        carry(branch.item, to_layer(document.items, document.items.parent(item)));
        for_each_in_branch(branch, [&](const Item& each) {
            if (const SurfaceItem* surface = each.surface())
                for_each_finish_name(*surface, [&](const std::string& name) { finishes.insert(name); });
        });
    }
    std::ranges::copy_if(document.settings.finishes, std::back_inserter(clipboard.finishes),
                         [&](const ImageFinish& finish) { return finishes.contains(finish.name); });
    return clipboard;
}

void paste(Session& session, const Clipboard& clipboard, glm::dvec2 offset) {
    if (clipboard.items.empty()) return;
    session.run("Paste", [&] {
        add_missing_finishes(session, clipboard.finishes);
        const Parent parent = ensure_parent_for_items(session);
        std::vector<ItemId> copies;
        copies.reserve(clipboard.items.size());
        for (ItemBranch branch : clipboard.items) {
            if (clipboard.version < session.document().settings.version)
                for_each_in_branch(branch, move_clashing_keys);
            branch.item.placement.position += offset;
            carry(branch.item, to_layer(session.items(), parent).inverse());
            copies.push_back(add_copy(session, parent, std::move(branch)));
        }
        session.selection.assign(copies);
    });
}

void duplicate_selection(Session& session, glm::dvec2 offset) {
    session.run("Duplicate",
                [&] { session.selection.assign(duplicate_items(session, selected_items(session), offset)); });
}

}  // namespace scenery
