#include "app/editor/editor.h"

#include <fmt/core.h>

#include <utility>

#include "app/editor/commands/selecting.h"
#include "app/editor/files/hot_reload.h"
#include "app/editor/inspection.h"
#include "app/editor/tools/handles.h"
#include "app/editor/tools/stamp.h"
#include "app/editor/tools/tool.h"
#include "renderer/scene/fit.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {

Editor::Editor(Scene scene, View view, const std::filesystem::path& state_folder)
    : session(std::move(scene), std::move(view)),
      files(session, dialogs, state_folder),
      tool_(make_tool(tool_kind_, session, options, assets)),
      director_(make_direct_tool(session, options, keys)),
      hot_reload_(std::make_unique<HotReload>(session)) {
    files.on_opened = [this](bool same_file) { start_document(same_file); };
    files.on_saving = [this] {
        // The sample of a finish is no part of the scene.
        if (sample_) select_items(session, {});
        clear_away_sample();
    };
    files.on_saved = [this] { hot_reload_->note_saved(); };
    files.on_loaded = [this] { finish_drag(); };
    session.report_problems();
}

Editor::~Editor() = default;

void Editor::run(const Action& action) {
    if (!action.is_enabled(*this)) return;
    if (!action.keeps_drag) finish_drag();
    // The end of a drag may have changed the selection.
    if (!action.is_enabled(*this)) return;
    if (action.command && tool_takes(*action.command)) {
        session.messages.attempt([&] { tool_->obey(*action.command); });
        follow_successor();
        return;
    }
    if (!action.keeps_drag && action.menu() != "view") finish_tool();
    // So may the end of typing.
    if (!action.is_enabled(*this)) return;
    session.messages.attempt([&] { action.run(*this); });
    if (action.keeps_drag) move_tool();
}

void Editor::set_tool(ToolKind kind) {
    set_mode(Mode::edit);
    finish_tool();
    if (kind == tool_kind_) return;
    session.commit();
    tool_kind_ = kind;
    tool_ = make_tool(kind, session, options, assets);
    if (kind == ToolKind::erase) {
        put_aside_ = session.selection.list();
        put_aside_document_ = session.document_number();
    }
    const bool works_on_selection = kind == ToolKind::select || kind == ToolKind::points ||
                                    kind == ToolKind::text || kind == ToolKind::stamp ||
                                    kind == ToolKind::scatter ||
                                    (kind == ToolKind::erase && options.erase_selection_only);
    if (!works_on_selection) session.selection.clear();
}

bool Editor::tool_takes(ToolCommand command) const {
    // Esc backs out of the drag first.
    if (timeline.mode() != Mode::edit || (command == ToolCommand::back_out && tool_is_held())) return false;
    return tool_->takes(command);
}

void Editor::limit_eraser(bool to_selection) {
    if (std::exchange(options.erase_selection_only, to_selection) == to_selection ||
        tool_kind_ != ToolKind::erase)
        return;
    if (!to_selection) {
        put_aside_ = session.selection.list();
        put_aside_document_ = session.document_number();
        session.selection.clear();
    } else if (put_aside_document_ == session.document_number()) {
        session.selection.assign(put_aside_);
        session.drop_stale_picks();
    }
}

void Editor::finish_tool() {
    finish_drag();
    session.messages.attempt([&] { tool_->finish(); });
}

void Editor::follow_successor() {
    const std::optional<ToolKind> next = std::exchange(tool_->successor, std::nullopt);
    if (!next) return;
    set_tool(*next);
    tool_->take_over();
}

void Editor::set_mode(Mode mode) {
    if (mode != timeline.mode()) finish_tool();
    timeline.set_mode(mode);
}

void Editor::fit() {
    const Camera camera = fit_camera(session.document(), open_area().size(), session.view.parallax);
    session.view.camera = panned(camera, open_area().center() - session.viewport().anchor);
}

void Editor::frame(Parent what) {
    const Document& document = session.document();
    const std::size_t layer = find_layer_of(document, what).value();
    const std::optional<Rect> bounds =
        as_item(what) ? tight_bounds(document.items, what, to_layer(document.items, what))
                      : layer_bounds(document, document.layers[layer]);
    if (bounds) frame_area(layer, *bounds);
}

void Editor::frame_selection() {
    if (const auto selected = selection_frame(session))
        frame_area(selected->layer, selected->axes(selected->box()));
}

void Editor::update_budget(Renderer& renderer) const {
    const RendererOptions wanted = renderer_options();
    const RendererOptions& present = renderer.options();
    if (wanted.budget_bytes != present.budget_bytes || wanted.over_budget != present.over_budget)
        renderer.set_options(wanted);
}

Rect Editor::open_area() const {
    const bool has_room = clear_area && std::min(clear_area->size().x, clear_area->size().y) >= 1;
    return has_room ? *clear_area : Rect{{0, 0}, session.size()};
}

void Editor::frame_area(std::size_t layer, const Rect& bounds) {
    constexpr double share_filled = 0.8;
    Camera camera = panned(fitted(bounds, open_area().size() * share_filled),
                           open_area().center() - session.viewport().anchor);
    // The camera has to go further than a distant layer does, and cannot reach one that is fixed to the
    // screen.
    glm::dvec2 center = to_glm(session.view.camera.center);
    for (const int axis : {0, 1}) {
        if (const double parallax = session.parallax(layer)[axis]; parallax != 0)
            center[axis] = to_glm(camera.center)[axis] / parallax;
    }
    camera.center = to_vec2(center);
    session.view.camera = panned(camera, {0, 0});
}

Overlay Editor::overlay() {
    Overlay overlay;
    const std::optional<Rect> safe_area = timeline.safe_area();
    if (safe_area)
        draw_matte(overlay, *safe_area, session.size(),
                   timeline.mode() == Mode::play ? std::optional(Color{}) : std::nullopt);
    if (timeline.mode() == Mode::play) return overlay;
    draw_inspection(overlay, session, options);
    if (options.show_colliders) body_overlay_.draw(overlay, session);
    if (timeline.mode() == Mode::direct && session.selection.empty())
        draw_shots(overlay, session, timeline.selected_shot(), options.ui_scale);
    const bool aiming = tool_is_held() || (hovering_ && !held_ && !space_held_);
    in_hand().draw(overlay, aiming ? std::optional(pointer_) : std::nullopt);
    if (carried) Stamp(session, options, assets, carried->first).draw(overlay, carried->second);
    return overlay;
}

Cursor Editor::cursor() const {
    if (tool_is_held()) return in_hand().cursor(pointer_);
    if (held_ || space_held_) return Cursor::hand;
    return timeline.mode() != Mode::play && hovering_ ? in_hand().cursor(pointer_) : Cursor::arrow;
}

std::string Editor::hint() const {
    if (!files.loading().empty()) return fmt::format("Reading {}...", files.loading().filename().string());
    if (timeline.mode() == Mode::play) return "Esc stops.";
    return in_hand().hint();
}

std::string Editor::title() const {
    return fmt::format("{}{} - Scenery", session.modified() ? "*" : "", files.name());
}

bool Editor::update(double now) {
    const bool loaded = files.update(now);
    const bool other_assets = assets.update();
    const bool sample_went = !tool_is_held() && clear_away_sample();
    // A tool may be holding on to parts of the document.
    return (!tool_is_held() && hot_reload_->update(now)) || loaded || other_assets || sample_went;
}

double Editor::seconds_to_sleep(double now) const {
    if (assets.reading() || (sample_ && session.items().open_prefabs().empty())) return background_poll;
    const double watch = tool_is_held() ? now + 1 : hot_reload_->next_update(now);
    return std::max(std::min(watch, files.next_update(now).value_or(watch)) - now, 0.0);
}

HostRequests Editor::take_requests() {
    return std::exchange(requests, {});
}

bool Editor::changed_on_disk() const {
    return !hot_reload_->changed_on_disk().empty();
}

std::string Editor::name_of_changed_file() const {
    return hot_reload_->changed_on_disk().filename().string();
}

void Editor::start_document(bool same_file) {
    abandon_drag();
    tool_ = make_tool(tool_kind_, session, options, assets);
    timeline.reset();
    keys.reset();
    session.selection.clear();
    session.entered.reset();
    session.messages.retire();
    session.pick_first_layer();
    if (!same_file) {
        timeline.set_auto_key(false);
        if (session.document().source.file.empty()) timeline.set_mode(Mode::edit);
        options.map = {.copied = options.map.copied, .right_button_picks = options.map.right_button_picks};
    }
    session.map_focus = {};
    session.view.camera = first_camera ? first_camera(session.scene())
                                       : session.scene().camera(session.view.width, session.view.height);
    if (!resolve_finish(options.finish, session.document().settings.finishes))
        options.finish = EditorOptions{}.finish;
    hot_reload_->restart();
    // Opening the same file again is a reload, which keeps its styles warm.
    requests.release = requests.release || !same_file;
    session.report_problems();
}

}  // namespace scenery
