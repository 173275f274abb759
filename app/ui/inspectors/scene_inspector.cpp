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
    double& grid = ui.editor.options.grid_size;
    if (const Row row("Grid", "World units, for the grid and for snapping.");
        const auto edit = number_field(grid, {"W", 1, 0.01, 1e6}))
        grid = (*edit)(grid);
    const Row row("Camera");
    if (button("Open on this view", Emphasis::plain, -1)) ui.later(action("view.store_camera"));
    tooltip("Makes the present view the one that the scene opens and renders with.");
}

}  // namespace scenery
