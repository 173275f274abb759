#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"

namespace scenery {

void inspect_scene(Ui& ui) {
    if (!section("Scene")) return;
    if (const Row row("Clear", "The colour behind all layers.");
        const auto edit = color_field(ui.document().settings.clear_color))
        ui.later([edit](Editor& editor) { set_clear_color(editor.session, edit->color, edit->phase); });
    if (const Row row("Grid", "World units, for the grid and for snapping.");
        const auto edit = number_field(ui.document().settings.grid, {"W", 1, min_grid, max_grid}))
        edit_scene(ui, "Change grid", edit->phase,
                   [edit](SceneSettings& next) { next.grid = (*edit)(next.grid); });
    if (const Row row("Smooth", "Smooth edges, which leave no crack where shapes meet.");
        switch_field(ui.document().settings.antialias))
        edit_scene(ui, "Change smooth edges", Phase::done,
                   [](SceneSettings& next) { next.antialias = !next.antialias; });
    if (const Row row("Sharp", "Finishes stay sharp when they are magnified.");
        switch_field(ui.document().settings.sharp))
        edit_scene(ui, "Change sharp finishes", Phase::done,
                   [](SceneSettings& next) { next.sharp = !next.sharp; });
    {
        const Row row("Camera");
        if (button("Open on this view", Emphasis::plain, -1)) ui.later(action("view.store_camera"));
        tooltip("Makes the present view the one that the scene opens and renders with.");
    }
    if (!section("Scene properties", false)) return;
    if (const auto change = property_rows(ui.document().settings.properties))
        edit_scene(ui, "Change property", Phase::done,
                   [change](SceneSettings& next) { change(next.properties); });
}

}  // namespace scenery
