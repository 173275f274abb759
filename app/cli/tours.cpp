#include "app/cli/tours.h"

#include <cmath>
#include <numbers>

#include "app/editor/commands/item_commands.h"
#include "app/editor/commands/selecting.h"
#include "app/editor/tools/picking.h"

namespace scenery {

TourGuide::TourGuide(Scene scene, const View& start, const BenchCommand& command)
    : start_(start), tour_(command.tour), frames_(command.frames) {
    if (tour_ != Tour::edit && !command.erase) {
        scene_.emplace(std::move(scene));
        return;
    }
    editor_.emplace(std::move(scene), start);
    if (tour_ == Tour::edit) pick_item_to_drag(command.file);
}

void TourGuide::pick_item_to_drag(const std::filesystem::path& file) {
    Session& session = editor_->session;
    const glm::dvec2 size = session.size();
    for (int reach = 1; reach < 2 * std::max(size.x, size.y); reach *= 2) {
        const std::vector<ItemId> items = items_at(session, size / 2.0, reach);
        if (!items.empty()) return select_items(session, std::span(items).first(1));
    }
    throw Error(file.string(), "",
                "--tour edit needs an unlocked item near the middle of the picture, to drag");
}

View TourGuide::view_at(int frame) const {
    constexpr glm::dvec2 pixels_a_frame{7, 3};
    View view = start_;
    view.time += frame / 60.0;
    if (tour_ == Tour::standard) view.camera = tour_camera(start_.camera, frame, frames_);
    if (tour_ == Tour::pan) view.camera = panned(start_.camera, -pixels_a_frame * static_cast<double>(frame));
    if (tour_ == Tour::hover) {
        const double factor = 0.97 + 0.03 * std::cos(2 * std::numbers::pi * frame / frames_);
        view.camera.zoom = std::max(view.camera.zoom * factor, Camera::min_zoom);
    }
    return view;
}

void TourGuide::edit(int frame) {
    if (tour_ != Tour::edit) return;
    // Round a circle, about as fast as a hand drags.
    constexpr double radius = 80;
    const double angle = 0.1 * (frame + 1);
    const glm::dvec2 travel = radius * glm::dvec2(std::sin(angle), 1 - std::cos(angle)) / start_.camera.zoom;
    const glm::dvec2 step = travel - std::exchange(dragged_by_, travel);
    change_selection(
        editor_->session, "Move", [&](Item& item) { carry(item, Transform{step}); }, Phase::live);
}

void TourGuide::erase_at(glm::dvec2 pixel) {
    Editor& editor = *editor_;
    if (!editor.session.erasing()) {
        editor.session.commit();
        select_items(editor.session, {});
        editor.set_tool(ToolKind::erase);
    }
    editor.options.eraser = EraserShape::brush;
    editor.options.brush_size = 40 / start_.camera.zoom;
    editor.press(Button::left, {pixel});
    editor.release(Button::left, {pixel});
}

}  // namespace scenery
