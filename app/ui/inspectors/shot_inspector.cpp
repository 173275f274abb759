#include <fmt/core.h>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"

#include <cmath>

namespace scenery {
namespace {

/// The scene's cameras are zoomed with it, so that each goes on showing what it did.
void set_frame(Ui& ui, std::optional<glm::ivec2> frame) {
    edit_scene(ui, "Change frame", Phase::done, [frame, window = ui.session().size()](SceneSettings& next) {
        const double factor = 1.0 * frame.value_or(window).y / next.frame.value_or(window).y;
        next.frame = frame;
        if (next.camera) next.camera = magnified(*next.camera, factor);
        for (Shot& shot : next.shots) shot.camera = magnified(shot.camera, factor);
    });
    ui.later([](Editor& editor) { editor.timeline.take_new_frame(); });
}

void show_frame_row(Ui& ui) {
    const std::optional<glm::ivec2>& frame = ui.document().settings.frame;
    const Row row("Frame",
                  "The picture that the shots are framed for. A film of any size then shows the same.");
    if (!frame) {
        if (button("Set to 1920 x 1080", Emphasis::plain, -1)) set_frame(ui, glm::ivec2(1920, 1080));
        return;
    }
    if (icon_button({.icon = Icon::close, .tip = "Have no frame"})) set_frame(ui, std::nullopt);
    ImGui::SameLine(0, px(2));
    if (const auto edit = pair_field(frame->x, frame->y, {"", 0, 1, max_picture_side}, "WH"))
        set_frame(ui, (*edit)(*frame));
}

}  // namespace

void inspect_shot(Ui& ui) {
    const std::optional<std::size_t> index = ui.editor.timeline.selected_shot();
    divider();
    if (!index) {
        heading("Shot");
        note(
            "Frame a view and add it to the timeline, or click a shot there to edit it. "
            "PLAY moves the camera through the shots.");
        show_frame_row(ui);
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
    if (const auto ease = ease_row(shot.ease))
        ui.later([=](Editor& editor) { editor.timeline.set_shot_ease(*index, *ease); });
    const Camera framed = ui.editor.timeline.framed_camera();
    ImGui::BeginDisabled(camera.center == framed.center && std::abs(camera.zoom / framed.zoom - 1) < 1e-9);
    if (const Row row(""); button("Move it to this view", Emphasis::plain, -1))
        set(shot.time, framed, Phase::done);
    ImGui::EndDisabled();
    show_frame_row(ui);
}

}  // namespace scenery
