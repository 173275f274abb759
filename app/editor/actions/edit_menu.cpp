#include "app/editor/actions/menus.h"
#include "app/editor/commands/item_commands.h"
#include "app/editor/editor.h"
#include "app/editor/tools/snapping.h"

namespace scenery {
namespace {

bool has_selection(const Editor& editor) {
    return is_editing(editor) && !editor.session.selection.empty();
}

bool has_selected_shot(const Editor& editor) {
    return editor.timeline.mode() == Mode::direct && editor.timeline.selected_shot();
}

bool has_picked_keys(const Editor& editor) {
    return editor.timeline.mode() == Mode::direct && !editor.keys.picked().empty();
}

bool has_items_or_keys(const Editor& editor) {
    return has_selection(editor) || has_picked_keys(editor);
}

/// Esc backs out of one thing at a time.
void back_out(Editor& editor) {
    Session& session = editor.session;
    if (editor.abandon_drag()) return;
    if (editor.timeline.mode() == Mode::play) {
        editor.timeline.stop();
    } else if (session.erasing() || session.in_gesture()) {
        session.cancel();
    } else if (has_picked_keys(editor)) {
        editor.keys.pick({});
    } else if (session.entered && (editor.tool() == ToolKind::select || !is_editing(editor))) {
        leave_group(session);
    } else if (!session.selection.empty()) {
        session.selection.clear();
    } else if (is_editing(editor)) {
        editor.set_tool(ToolKind::select);
    }
}

void delete_selection(Session& session) {
    delete_items(session, session.selection.list());
}

void copy_to_clipboard(Editor& editor) {
    if (!is_editing(editor)) return editor.keys.copy();
    editor.clipboard = copy_selection(editor.session);
    editor.options.map.copied.reset();
}

void cut_to_clipboard(Editor& editor) {
    copy_to_clipboard(editor);
    is_editing(editor) ? delete_selection(editor.session) : editor.keys.remove();
}

/// Under the pointer or, from a menu, in the middle of the picture. Tiles go into the brush, as in Tiled.
void paste_clipboard(Editor& editor) {
    if (!is_editing(editor)) return editor.keys.paste();
    if (MapOptions& tiles = editor.options.map; tiles.copied) {
        tiles.stamp = *tiles.copied;
        tiles.at_random = false;
        editor.session.map_focus.cells.reset();
        return editor.set_tool(ToolKind::tile_brush);
    }
    Session& session = editor.session;
    const Rect& bounds = editor.clipboard.bounds;
    const Viewport viewport = viewport_for_items(session);
    const glm::dvec2 target = viewport.to_world(editor.pointer_pixel().value_or(viewport.anchor));
    editor.set_tool(ToolKind::select);
    paste(session, editor.clipboard,
          Snapping(session, editor.options, {}).travel_of(bounds.min, target - bounds.center()));
}

void duplicate_beside(Editor& editor) {
    editor.set_tool(ToolKind::select);
    duplicate_selection(editor.session, glm::dvec2(editor.session.document().settings.grid));
}

void delete_selected(Editor& editor) {
    if (has_picked_keys(editor)) {
        editor.keys.remove();
    } else if (has_selected_shot(editor)) {
        editor.timeline.delete_shot(*editor.timeline.selected_shot());
    } else {
        delete_selection(editor.session);
    }
}

void select_everything(Editor& editor) {
    editor.set_tool(ToolKind::select);
    select_all(editor.session);
}

template <Restack How>
void restack(Editor& editor) {
    restack_selection(editor.session, How);
}

}  // namespace

std::vector<Action> edit_menu() {
    return {
        {.name = "edit.undo",
         .label = "Undo",
         .shortcuts = keys({"Ctrl+Z"}),
         .run = [](Editor& e) { e.session.undo(); },
         .enabled = [](const Editor& e) { return !e.session.undo_label().empty(); },
         .command = ToolCommand::undo},
        {"edit.redo", "Redo", keys({"Ctrl+Shift+Z", "Ctrl+Y"}), [](Editor& e) { e.session.redo(); },
         [](const Editor& e) { return !e.session.redo_label().empty(); }},
        {.name = "edit.commit",
         .label = "Commit",
         .shortcuts = keys({"Enter"}),
         .run = [](Editor& e) { e.session.commit(); },
         .enabled = [](const Editor& e) { return e.session.erasing(); },
         .starts_group = true,
         .command = ToolCommand::accept},
        {.name = "edit.cancel",
         .label = "Cancel",
         .shortcuts = keys({"Esc"}),
         .run = back_out,
         .keeps_drag = true,
         .command = ToolCommand::back_out},
        {.name = "edit.cut",
         .label = "Cut",
         .shortcuts = keys({"Ctrl+X"}),
         .run = cut_to_clipboard,
         .enabled = has_items_or_keys,
         .starts_group = true,
         .command = ToolCommand::cut},
        {.name = "edit.copy",
         .label = "Copy",
         .shortcuts = keys({"Ctrl+C"}),
         .run = copy_to_clipboard,
         .enabled = has_items_or_keys,
         .command = ToolCommand::copy},
        {"edit.paste", "Paste", keys({"Ctrl+V"}), paste_clipboard,
         [](const Editor& e) {
             if (e.timeline.mode() == Mode::direct) return e.keys.can_paste();
             return is_editing(e) && (e.options.map.copied || !e.clipboard.items.empty());
         }},
        {.name = "edit.duplicate",
         .label = "Duplicate",
         .shortcuts = keys({"Ctrl+D"}),
         .run = duplicate_beside,
         .enabled = has_selection,
         .command = ToolCommand::duplicate},
        {.name = "edit.delete",
         .label = "Delete",
         .shortcuts = keys({"Delete", "Backspace"}),
         .run = delete_selected,
         .enabled = [](const Editor& e) { return has_items_or_keys(e) || has_selected_shot(e); },
         .command = ToolCommand::remove},
        {.name = "edit.select_all",
         .label = "Select All",
         .shortcuts = keys({"Ctrl+A"}),
         .run = select_everything,
         .enabled = is_editing,
         .command = ToolCommand::select_all},
        {.name = "edit.raise",
         .label = "Raise",
         .shortcuts = keys({"PageUp", "Ctrl+]"}),
         .run = restack<Restack::raise>,
         .enabled = has_selection,
         .starts_group = true},
        {"edit.lower", "Lower", keys({"PageDown", "Ctrl+["}), restack<Restack::lower>, has_selection},
        {"edit.to_front", "Raise to Front", keys({"Home"}), restack<Restack::to_front>, has_selection},
        {"edit.to_back", "Lower to Back", keys({"End"}), restack<Restack::to_back>, has_selection},
    };
}

}  // namespace scenery
