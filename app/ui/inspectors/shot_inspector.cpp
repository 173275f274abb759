#include <fmt/core.h>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"

namespace scenery {

void inspect_shot(Ui& ui) {
    const std::optional<std::size_t> index = ui.editor.timeline.selected_shot();
    divider();
    if (!index) {
        heading("Shot");
        note(
            "Frame a view and add it to the timeline, or click a shot there to edit it. PLAY moves the "
            "camera from "
            "shot to shot.");
        return;
    }
    heading(fmt::format("Shot {}", *index + 1), 1);
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::trash, .tip = "Delete the shot"}))
        ui.later([index](Editor& editor) { editor.timeline.delete_shot(*index); });

    const Shot& shot = ui.document().settings.shots[*index];
    const Camera& camera = shot.camera;
    const auto set = [&](double time, Camera framing, Phase phase) {
        ui.later([=](Editor& editor) { editor.timeline.set_shot(*index, time, framing, phase); });
    };
    if (const Row row("Time"); const auto edit = number_field(shot.time, {"s", 0.05, 0, max_seconds}))
        set((*edit)(shot.time), camera, edit->phase);
    if (const Row row("Centre"); const auto edit = pair_field(camera.center.x, camera.center.y, {.step = 5}))
        set(shot.time, {to_vec2((*edit)(to_glm(camera.center))), camera.zoom}, edit->number.phase);
    if (const Row row("Zoom");
        const auto edit = number_field(camera.zoom * 100,
                                       {"%", camera.zoom, Camera::min_zoom * 100, Camera::max_zoom * 100}))
        set(shot.time, {camera.center, (*edit)(camera.zoom * 100) / 100}, edit->phase);
    ImGui::BeginDisabled(camera == ui.session().view.camera);
    if (const Row row(""); button("Move it to this view", Emphasis::plain, -1))
        set(shot.time, ui.session().view.camera, Phase::done);
    ImGui::EndDisabled();
}

}  // namespace scenery
