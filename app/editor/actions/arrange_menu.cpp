#include "app/editor/actions/menus.h"
#include "app/editor/commands/item_commands.h"
#include "app/editor/editor.h"

namespace scenery {
namespace {

template <std::size_t Least>
bool has_selected(const Editor& editor) {
    return is_editing(editor) && editor.session.selection.size() >= Least;
}

bool has_selected_group(const Editor& editor) {
    const Session& session = editor.session;
    return has_selected<1>(editor) && std::ranges::any_of(session.selection, [&](ItemId item) {
               return session.items()[item].is_group();
           });
}

void group_selected(Editor& editor) {
    editor.set_tool(ToolKind::select);
    make_group(editor.session, selected_items(editor.session));
}

void ungroup_selected(Editor& editor) {
    std::vector<ItemId> groups = selected_items(editor.session);
    std::erase_if(groups, [&](ItemId item) { return !editor.session.items()[item].is_group(); });
    dissolve_groups(editor.session, groups);
}

template <Axis Along, Edge To>
Action align_action(std::string_view name, std::string_view label) {
    return {.name = name,
            .label = label,
            .run = [](Editor& e) { align_selection(e.session, Along, To); },
            .enabled = has_selected<2>,
            .starts_group = To == Edge::start};
}

}  // namespace

std::vector<Action> arrange_menu() {
    return {
        {"arrange.group", "Group", keys({"Ctrl+G"}), group_selected, has_selected<1>},
        {"arrange.ungroup", "Ungroup", keys({"Ctrl+Shift+G"}), ungroup_selected, has_selected_group},
        {.name = "arrange.flip_x",
         .label = "Flip Left to Right",
         .shortcuts = keys({"Shift+H"}),
         .run = [](Editor& e) { flip_selection(e.session, Axis::x); },
         .enabled = has_selected<1>,
         .starts_group = true},
        {"arrange.flip_y", "Flip Top to Bottom", keys({"Shift+V"}),
         [](Editor& e) { flip_selection(e.session, Axis::y); }, has_selected<1>},
        align_action<Axis::x, Edge::start>("arrange.align_left", "Align Left"),
        align_action<Axis::x, Edge::middle>("arrange.align_center", "Align Centres"),
        align_action<Axis::x, Edge::end>("arrange.align_right", "Align Right"),
        align_action<Axis::y, Edge::start>("arrange.align_top", "Align Top"),
        align_action<Axis::y, Edge::middle>("arrange.align_middle", "Align Middles"),
        align_action<Axis::y, Edge::end>("arrange.align_bottom", "Align Bottom"),
        {.name = "arrange.distribute_x",
         .label = "Distribute Across",
         .run = [](Editor& e) { distribute_selection(e.session, Axis::x); },
         .enabled = has_selected<3>,
         .starts_group = true},
        {"arrange.distribute_y",
         "Distribute Down",
         {},
         [](Editor& e) { distribute_selection(e.session, Axis::y); },
         has_selected<3>},
    };
}

}  // namespace scenery
