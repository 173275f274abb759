#include "app/ui/editor_window.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <utility>

#include "app/platform/free_memory.h"
#include "app/platform/stop_signals.h"
#include "app/platform/window/samples.h"
#include "app/ui/kit/settling.h"
#include "app/ui/overlay_painter.h"
#include "app/ui/widget_map.h"
#include "renderer/formats/files.h"
#include "renderer/scene/terrain_progress.h"
#include "renderer/system/user_folders.h"

namespace scenery {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

CursorShape shape_of(Cursor cursor) {
    switch (cursor) {
        case Cursor::arrow: return CursorShape::arrow;
        case Cursor::crosshair: return CursorShape::crosshair;
        case Cursor::text: return CursorShape::text;
        case Cursor::hand:
        case Cursor::rotate: return CursorShape::hand;
        case Cursor::move: return CursorShape::move;
        case Cursor::resize_ew: return CursorShape::resize_x;
        case Cursor::resize_ns: return CursorShape::resize_y;
        case Cursor::resize_nwse: return CursorShape::resize_nwse;
        case Cursor::resize_nesw: return CursorShape::resize_nesw;
    }
    return CursorShape::arrow;
}

CursorShape cursor_over_panels() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return CursorShape::text;
        case ImGuiMouseCursor_ResizeEW: return CursorShape::resize_x;
        case ImGuiMouseCursor_ResizeNS: return CursorShape::resize_y;
        default: return CursorShape::arrow;
    }
}

}  // namespace

EditorWindow::EditorWindow(Window& window, Editor& editor)
    : window_(window),
      editor_(editor),
      first_hidden_layers_(editor.session.view.hidden_layers),
      graphics_(std::make_unique<Graphics>(window, editor.renderer_options(), wanted_scale())),
      router_(editor, [this] { run_panels(); }),
      screen_scale_(window.content_scale()),
      widget_map_file_(widget_map_file()) {}

void EditorWindow::run(bool fit) {
    interactive_ = true;
    editor_.dialogs.attended = true;
    workspace_.remember_layout_in(user_folder(UserFiles::config));
    if (!workspace_.asset_folder().empty()) editor_.assets.open_folder(workspace_.asset_folder());
    if (const std::filesystem::path library = starter_library(); !library.empty())
        editor_.assets.open_library(library);
    fit_to_window();
    run_panels();
    if (fit) editor_.fit();
    bool stale = true;
    while (true) {
        const double due = !graphics_           ? restore_time_
                           : !window_.showing() ? never
                           : stale              ? 0
                                                : next_frame_time();
        const double now = seconds_now();
        const double export_due = !export_ ? never : export_->must_wait() ? 0.005 : 0;
        wait_for_events(std::min({due - now, editor_.seconds_to_sleep(now), export_due, 3600.0}));
        // The user's input goes first.
        const bool exported = window_.events().empty() && advance_export();
        const bool updated = editor_.update(seconds_now()) || exported;
        if (updated || !window_.events().empty()) passes_unsettled_ = 0;
        stale = updated || stale || !window_.events().empty() || seconds_now() >= due;
        if (!graphics_ && seconds_now() >= restore_time_) restore_graphics();
        if (!graphics_) {
            // Nothing can be shown, so nothing can be asked. The recovery file keeps the work.
            const auto closes = [](const WindowEvent& event) {
                return std::holds_alternative<CloseRequested>(event);
            };
            if (std::ranges::any_of(window_.events(), closes))
                throw Error("", "", "the graphics driver did not recover");
            window_.events().clear();
            continue;
        }
        if (!stale) continue;
        fit_to_window();
        if (updated) router_.settle_panels();
        take_input();
        if (!serve_requests()) return;
        window_.set_title(editor_.title());
        stale = false;
        time_runs_ = time_runs_ && window_.showing();
        if (window_.showing()) take_turn();
    }
}

void EditorWindow::wait_for_events(double seconds) {
    const Stoppable waiting(graphics_ ? graphics_->renderer.stats() : Stats{});
    window_.poll(seconds);
}

void EditorWindow::take_input() {
    const double pixels_a_notch = window_.points_a_notch() * screen_scale_;
    router_.use_trackpad(workspace_.uses_trackpad() ? std::optional(pixels_a_notch) : std::nullopt);
    // A glide that only now begins has had no frame yet.
    const double seconds = router_.gliding() ? seconds_now() - frame_started_ : 1.0 / 60;
    router_.route(window_.events());
    router_.glide(seconds);
}

float EditorWindow::wanted_scale() const {
    // The panels need 800 x 600 points: a small window on a dense screen gets smaller text.
    const glm::vec2 room = glm::vec2(window_.framebuffer_size()) / glm::vec2(800, 600);
    const float most = std::max(std::floor(std::min(room.x, room.y) * 4) / 4, 1.0F);
    return std::clamp(window_.content_scale(), 1.0F, most);
}

double EditorWindow::next_frame_time() const {
    constexpr double fastest = 1.0 / 250;  // For a driver that ignores vsync.
    constexpr double unhurried = 0.1;
    const Progress progress = graphics_->renderer.progress();
    const bool baking_terrain = terrain_bake_progress(editor_.session.document()).has_value();
    const bool drawing_prefabs = draws_prefab_pictures() && graphics_->prefab_pictures.behind();
    if (!layout_settled() || drawing_prefabs || editor_.timeline.moving() || router_.gliding() ||
        (progress == Progress::working && !baking_terrain))
        return frame_started_ + fastest;
    const bool is_patched = graphics_->renderer.stats().pictures.patched > 0;
    if (progress != Progress::settled || is_patched || baking_terrain || graphics_->thumbnails.busy())
        return frame_started_ + unhurried;
    if (export_) return frame_started_ + 2.5 * unhurried;
    return workspace_.next_change().value_or(never);
}

bool EditorWindow::draws_prefab_pictures() const {
    return interactive_ && !editor_.dragging();
}

void EditorWindow::fit_to_window() {
    if (!window_.showing()) return;
    const glm::ivec2 size = window_.framebuffer_size();
    editor_.session.view.width = size.x;
    editor_.session.view.height = size.y;

    // On a screen of another scale the scene looks as large as it did. In the other modes its frame sees to
    // that.
    const float before = std::exchange(screen_scale_, window_.content_scale());
    if (screen_scale_ != before && editor_.timeline.mode() == Mode::edit) {
        Camera& camera = editor_.session.view.camera;
        camera.zoom = std::clamp(camera.zoom * screen_scale_ / before, Camera::min_zoom, Camera::max_zoom);
    }

    if (const float scale = wanted_scale(); scale != graphics_->gui->scale()) {
        graphics_->gui.emplace(window_, scale);
        run_panels();
    }
    editor_.options.ui_scale = graphics_->gui->scale();
}

void EditorWindow::run_panels(Pass pass) {
    const double now = pass == Pass::drawn ? frame_started_ : seconds_now();
    graphics_->gui->begin(editor_.session.size(), now - seconds_stalled_);
    Ui ui{editor_, graphics_->renderer, graphics_->thumbnails, graphics_->prefab_pictures, now};
    if (pass == Pass::drawn) {
        router_.finish_hover();
        paint_overlay(ui, editor_.overlay());
    }
    workspace_.show(ui);
    ImGui::Render();
    ui.finish();
    if (interactive_) editor_.clear_area = workspace_.clear_area();
    const std::uint64_t extents = take_extents();
    const bool moved = std::exchange(extents_, extents) != extents;
    if (pass == Pass::drawn) passes_unsettled_ = moved ? passes_unsettled_ + 1 : 0;
}

void EditorWindow::draw_panels() {
    std::optional<WidgetRecorder> recorder;
    if (!widget_map_file_.empty()) recorder.emplace();
    run_panels(Pass::drawn);
    graphics_->gui->draw();
    ++frames_;
    if (recorder) {
        write_widget_map(widget_map_file_, {frames_, ImGui::GetFrameCount(), layout_settled(),
                                            workspace_.canvas(), recorder->widgets});
    }
}

bool EditorWindow::layout_settled() const {
    // A layout that never comes to rest must not keep an idle window drawing.
    constexpr int most_passes = 4;
    return passes_unsettled_ == 0 || passes_unsettled_ > most_passes;
}

bool EditorWindow::serve_requests() {
    HostRequests requests = editor_.take_requests();
    if (requests.release) {
        graphics_->renderer.release();
        return_free_memory();
        editor_.session.view.hidden_layers = first_hidden_layers_;
        if (!editor_.session.document().settings.camera) editor_.fit();
    }
    editor_.update_budget(graphics_->renderer);
    if (!requests.export_png.empty()) {
        Messages& messages = editor_.session.messages;
        if (messages.attempt([&] { screenshot(editor_, Pacing::settled, requests.export_png); }))
            messages.say(Tone::info, "Exported " + display_name(requests.export_png));
    }
    if (requests.render) {
        editor_.session.messages.attempt([&] {
            export_ =
                std::make_unique<BackgroundExport>(editor_, std::move(*requests.render), Window::loader());
        });
    }
    if (requests.export_scene) export_with_dialog(*requests.export_scene);
    return !requests.quit;
}

bool EditorWindow::advance_export() {
    if (!export_ || export_->advance()) return false;
    export_.reset();
    return_free_memory();
    return true;
}

void EditorWindow::take_turn() {
    editor_.timeline.set_stage(workspace_.stage());
    const double now = seconds_now();
    if (editor_.timeline.moving()) editor_.timeline.advance(time_runs_ ? now - frame_started_ : 0);
    time_runs_ = editor_.timeline.moving();
    GlHealth health = GlHealth::out_of_memory;
    editor_.session.messages.attempt([&] { health = draw_frame(Pacing::one_bake_per_frame); });
    if (health != GlHealth::sound) {
        drop_graphics(health);
        return;
    }
    if (graphics_->renderer.progress() == Progress::settled) failures_in_a_row_ = 0;
    const bool on_picture = editor_.dragging() || editor_.pointer_pixel();
    window_.set_cursor(on_picture ? shape_of(editor_.cursor()) : cursor_over_panels());
}

GlHealth EditorWindow::draw_frame(Pacing pacing) {
    frame_started_ = seconds_now();
    editor_.session.view.use_depth = window_.has_depth();
    Renderer& renderer = graphics_->renderer;
    // Before the renderer starts, since it forgets the errors that are not its own.
    if (const GlHealth health = graphics_->health(); health != GlHealth::sound) return health;
    {
        const Stoppable drawing(renderer.stats());
        renderer.prepare(editor_.session.scene(), editor_.session.view, pacing);
        renderer.draw();
    }
    if (interactive_) {
        for (const Diagnostic& diagnostic : renderer.take_diagnostics())
            editor_.session.messages.report(diagnostic);
    }
    graphics_->thumbnails.collect();
    if (draws_prefab_pictures())
        graphics_->prefab_pictures.catch_up(editor_.assets, editor_.session.document());
    draw_panels();
    {
        const Stoppable swapping(renderer.stats());
        window_.swap();
    }
    const double seconds = seconds_now() - frame_started_;
    workspace_.record_frame(seconds);
    seconds_stalled_ += std::max(seconds - 0.1, 0.0);
    return graphics_->health();
}

void EditorWindow::drop_graphics(GlHealth health) {
    if (std::exchange(export_, nullptr))
        editor_.session.messages.say(Tone::error, "The export has failed with the graphics driver");
    graphics_.reset();
    needs_new_context_ = needs_new_context_ || health == GlHealth::context_lost || failures_in_a_row_ == 1;
    restore_time_ = seconds_now() + std::min(0.25 * failures_in_a_row_, 5.0);
    if (failures_in_a_row_++ > 0) return;
    editor_.session.messages.say(
        Tone::warning,
        health == GlHealth::context_lost
            ? "The graphics driver was reset. The picture was rebuilt, and your work is untouched."
            : "The graphics driver ran out of memory. The picture was rebuilt, and your work is untouched.");
}

void EditorWindow::restore_graphics() {
    try {
        if (needs_new_context_) window_.reopen();
        needs_new_context_ = false;
        graphics_ = std::make_unique<Graphics>(window_, editor_.renderer_options(), wanted_scale());
        run_panels();
    } catch (const Error&) {
        drop_graphics(GlHealth::out_of_memory);
    }
}

void EditorWindow::draw(Editor& editor, Pacing pacing) {
    wait_for_events(0);
    for (const WindowEvent& event : std::exchange(window_.events(), {})) {
        if (std::holds_alternative<CloseRequested>(event)) throw Error("", "", "the window was closed");
    }
    window_.set_title(editor.title());
    if (draw_frame(pacing) != GlHealth::sound) throw Error("", "", "the graphics driver failed");
}

void EditorWindow::screenshot(Editor& editor, Pacing pacing, const std::filesystem::path& file) {
    graphics_->offscreen.write_picture(graphics_->renderer, editor.session.scene(), editor.session.view,
                                       pacing, file);
}

}  // namespace scenery
