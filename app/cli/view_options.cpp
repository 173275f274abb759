#include "app/cli/view_options.h"

#include "app/cli/outputs.h"
#include "app/cli/report.h"
#include "renderer/formats/safe_file.h"
#include "renderer/scene/fit.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

View ViewOptions::view_of(const Scene& scene) const {
    refuse_to_overwrite_scene(scene, stats_file);
    View view{.time = time.value_or(0),
              .hidden_layers = hidden_layers,
              .clear_color = clear,

              .parallax = !no_parallax,
              .direct = direct,
              .antialias = antialias,
              .sharp = sharp};
    if (size) {
        view.width = size->x;
        view.height = size->y;
    }
    if (region) {
        // From the corner, since the picture's size is rounded to whole pixels.
        view.camera.zoom = zoom.value_or(1);
        view.camera.center = {region->x + view.width / view.camera.zoom / 2,
                              region->y + view.height / view.camera.zoom / 2};
    } else {
        const Document& document = SceneAccess::document(scene);
        view.camera = document.settings.camera && !fit
                          ? scene.camera(view.width, view.height)
                          : fit_camera(document, {view.width, view.height}, view.parallax);
        view.camera = {center.value_or(view.camera.center), zoom.value_or(view.camera.zoom)};
    }
    // A world's layers are not known until its maps are read.
    if (std::ranges::any_of(SceneAccess::document(scene).layers, world_of)) return view;
    for (const std::string& name : hidden_layers) {
        if (!scene.has_layer(name))
            report({Severity::warning, "", "--hide-layer", "no layer is called \"" + name + '"'});
    }
    return view;
}

void ViewOptions::write_stats(const Stats& stats) const {
    if (!stats_file.empty()) write_file(stats_file, to_json(stats) + '\n');
}

}  // namespace scenery
