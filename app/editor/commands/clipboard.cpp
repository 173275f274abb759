#include "app/editor/commands/clipboard.h"

#include <utility>

#include "app/editor/commands/item_commands.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/operations/arranging.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {

Clipboard copy_selection(const Session& session) {
    const Document& document = session.document();
    const std::vector<ItemId> items = selected_items(session);
    Clipboard clipboard{.bounds = shown_bounds(document, items, {}).value_or(Rect{}),
                        .version = document.settings.version};
    for (const ItemId item : items) {
        ItemBranch& branch = clipboard.items.emplace_back(copy_branch(document.items, item));
        carry(branch.item, to_layer(document.items, document.items.parent(item)));
    }
    clipboard.needs = bundle_for(document, clipboard.items);
    return clipboard;
}

void paste(Session& session, const Clipboard& clipboard, glm::dvec2 offset) {
    if (clipboard.items.empty()) return;
    session.run("Paste", [&] {
        add_missing(session, clipboard.needs);
        const Parent parent = ensure_parent_for_items(session);
        std::vector<ItemId> copies;
        copies.reserve(clipboard.items.size());
        for (ItemBranch branch : clipboard.items) {
            if (clipboard.version < session.document().settings.version)
                for_each_in_branch(branch, move_clashing_keys);
            move_by(branch.item, offset);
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
