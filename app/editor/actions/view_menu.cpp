#include "app/editor/actions/menus.h"
#include "app/editor/commands/layer_commands.h"
#include "app/editor/editor.h"

namespace scenery {
namespace {

template <bool EditorOptions::*Flag>
Action option_toggle(std::string_view name, std::string_view label,
                     const std::vector<Shortcut>& shortcuts = {}, bool starts_group = false) {
    return {.name = name,
            .label = label,
            .shortcuts = shortcuts,
            .run = [](Editor& e) { e.options.*Flag = !(e.options.*Flag); },
            .checked = [](const Editor& e) { return e.options.*Flag; },
            .starts_group = starts_group,
            .keeps_drag = true};
}

template <bool View::*Flag>
Action view_toggle(std::string_view name, std::string_view label) {
    return {.name = name,
            .label = label,
            .run = [](Editor& e) { e.session.view.*Flag = !(e.session.view.*Flag); },
            .checked = [](const Editor& e) { return e.session.view.*Flag; }};
}

void zoom_about_middle(Editor& editor, double factor) {
    Session& session = editor.session;
    const glm::dvec2 middle = editor.clear_area ? editor.clear_area->center() : session.viewport().anchor;
    session.view.camera = zoomed_at(session.view.camera, factor, middle, session.size());
}

void zoom_to_actual_size(Editor& editor) {
    zoom_about_middle(editor, 1 / editor.session.view.camera.zoom);
    editor.session.view.camera.zoom = 1;
}

void switch_grid(Editor& editor) {
    editor.options.snap = editor.options.show_grid = !editor.options.show_grid;
}

}  // namespace

std::vector<Action> view_menu() {
    return {
        {"view.fit", "Fit", keys({"F"}), [](Editor& e) { e.fit(); }},
        {"view.frame_selection", "Frame the Selection", keys({"Shift+F"}),
         [](Editor& e) { e.frame_selection(); },
         [](const Editor& e) { return !e.session.selection.empty(); }},
        {"view.actual_size", "Zoom to 100%", keys({"Ctrl+0"}), zoom_to_actual_size},
        {"view.zoom_in", "Zoom In", keys({"=", "+", "Shift+=", "Ctrl+=", "Ctrl++"}),
         [](Editor& e) { zoom_about_middle(e, 2); }},
        {"view.zoom_out", "Zoom Out", keys({"-", "Ctrl+-"}), [](Editor& e) { zoom_about_middle(e, 0.5); }},
        {"view.store_camera",
         "Open the Scene at This View",
         {},
         [](Editor& e) { store_camera(e.session, e.timeline.framed_camera()); }},
        {.name = "view.grid",
         .label = "Grid",
         .shortcuts = keys({"G"}),
         .run = switch_grid,
         .checked = [](const Editor& e) { return e.options.show_grid; },
         .starts_group = true,
         .keeps_drag = true},
        option_toggle<&EditorOptions::snap>("view.snap", "Snap to Grid", keys({"Shift+G"})),
        option_toggle<&EditorOptions::snap_to_items>("view.snap_to_items", "Snap to Items",
                                                     keys({"Shift+S"})),
        option_toggle<&EditorOptions::show_periods>("view.periods", "Period Boundaries", {}, true),
        option_toggle<&EditorOptions::show_fragments>("view.fragments", "Fragment Outlines"),
        option_toggle<&EditorOptions::show_hidden>("view.hidden", "Hidden Surfaces"),
        option_toggle<&EditorOptions::show_colliders>("view.colliders", "Colliders"),
        view_toggle<&View::show_shapes>("view.shapes", "Map Objects"),
        view_toggle<&View::direct>("view.direct", "Draw Direct"),
        view_toggle<&View::parallax>("view.parallax", "Parallax"),
        option_toggle<&EditorOptions::show_panels>("view.panels", "Panels", keys({"Tab"}), true),
    };
}

}  // namespace scenery
