#pragma once

#include <memory>

#include "app/editor/replay/replay.h"
#include "app/platform/window/window.h"
#include "app/ui/background_export.h"
#include "app/ui/graphics.h"
#include "app/ui/input_router.h"
#include "app/ui/workspace.h"

namespace scenery {

/// An editor in a window: its picture, its panels, and the loop that keeps them current.
class EditorWindow : public ReplayHost {
public:
    EditorWindow(Window& window, Editor& editor);

    /// Until the user quits. With `fit`, starts by fitting the scene between the panels.
    void run(bool fit);

    /// For a replay, which takes no input: closing the window throws `Error`.
    void draw(Editor& editor, Pacing pacing) override;
    void screenshot(Editor& editor, Pacing pacing, const std::filesystem::path& file) override;
    [[nodiscard]] Renderer& renderer() override { return graphics_->renderer; }
    [[nodiscard]] GlLoader loader() const override { return Window::loader(); }

private:
    void wait_for_events(double seconds);
    void take_input();
    [[nodiscard]] float wanted_scale() const;
    /// When to draw again though nothing has happened; infinity for never.
    [[nodiscard]] double next_frame_time() const;
    /// Not while a drag, which may change a prefab at each move, needs the time.
    [[nodiscard]] bool draws_prefab_pictures() const;
    void fit_to_window();
    /// A pass that only takes input, or one that is then drawn.
    enum class Pass : bool { unseen, drawn };
    void run_panels(Pass pass = Pass::unseen);
    void draw_panels();
    [[nodiscard]] bool layout_settled() const;
    /// Returns false to quit.
    bool serve_requests();
    /// Keeps the window drawn meanwhile, under a dialog that can cancel it.
    void export_with_dialog(const ExportRequest& request);
    /// Returns whether the export has ended.
    bool advance_export();
    void take_turn();
    [[nodiscard]] GlHealth draw_frame(Pacing pacing);
    void drop_graphics(GlHealth health);
    void restore_graphics();

    Window& window_;
    Editor& editor_;
    std::vector<std::string>
        first_hidden_layers_;             ///< Those hidden in the panels do not outlast their scene.
    std::unique_ptr<Graphics> graphics_;  ///< Null between a GL failure and the recovery from it.
    std::unique_ptr<BackgroundExport> export_;
    Workspace workspace_;
    InputRouter router_;
    float screen_scale_;

    /// A replay reports the renderer's diagnostics itself, and ignores the panels.
    bool interactive_ = false;
    std::filesystem::path widget_map_file_;  ///< Empty unless a test asks.
    std::uint64_t frames_ = 0;
    std::uint64_t extents_ = 0;
    int passes_unsettled_ = 0;  ///< In a row, since the last event.
    double frame_started_ = 0;
    /// Kept off Dear ImGui's clock, so that a slow frame does not split a double click.
    double seconds_stalled_ = 0;
    bool time_runs_ = false;
    int failures_in_a_row_ = 0;
    bool needs_new_context_ = false;
    double restore_time_ = 0;
};

}  // namespace scenery
