#include "app/editor/actions/menus.h"
#include "app/editor/commands/shape_commands.h"
#include "app/editor/editor.h"

namespace scenery {
namespace {

template <BooleanOp Op>
Action boolean_action(std::string_view name, std::string_view label, const std::vector<Shortcut>& shortcuts) {
    return {name, label, shortcuts, [](Editor& e) { combine_selection(e.session, Op); },
            [](const Editor& e) { return is_editing(e) && e.session.selection.size() > 1; }};
}

bool has_selected_box(const Editor& editor) {
    const Session& session = editor.session;
    return is_editing(editor) && std::ranges::any_of(session.selection, [&](ItemId item) {
               const Item& each = session.items()[item];
               return each.is_group() || each.text() || (each.surface() && !each.surface()->shaping->path);
           });
}

}  // namespace

std::vector<Action> path_menu() {
    return {
        boolean_action<BooleanOp::unite>("path.union", "Union", keys({"Alt+U", "Shift+Alt+U"})),
        boolean_action<BooleanOp::subtract>("path.subtract", "Subtract", keys({"Alt+S", "Shift+Alt+S"})),
        boolean_action<BooleanOp::intersect>("path.intersect", "Intersect", keys({"Alt+I", "Shift+Alt+I"})),
        {"path.convert", "Convert to Path", keys({"Ctrl+Shift+C"}),
         [](Editor& e) { convert_selection_to_paths(e.session); }, has_selected_box},
        {.name = "path.insert",
         .label = "Add Points Between",
         .shortcuts = keys({"I"}),
         .starts_group = true,
         .command = ToolCommand::insert},
        {.name = "path.smooth",
         .label = "Smooth Points",
         .shortcuts = keys({"S"}),
         .command = ToolCommand::smooth},
        {.name = "path.corner",
         .label = "Make Corners",
         .shortcuts = keys({"C"}),
         .command = ToolCommand::corner},
    };
}

}  // namespace scenery
