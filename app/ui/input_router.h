#pragma once

#include <deque>
#include <functional>

#include "app/editor/editor.h"
#include "app/platform/window/events.h"

namespace scenery {

/// Gives each of the window's events to the panels or to the editor.
///
/// Dear ImGui sees only the state of the keys and buttons at each frame, and so loses a fast click. The
/// router therefore runs the panels, without drawing them, after every change of that state.
class InputRouter {
public:
    InputRouter(Editor& editor, std::function<void()> run_panels)
        : editor_(editor), run_panels_(std::move(run_panels)) {}

    /// Empties `events`.
    void route(std::deque<WindowEvent>& events);
    /// Call it at the start of the pass that is drawn. That pass serves for a pointer that only hovers.
    void finish_hover();
    /// Brings the panels up to date with a change that no event made.
    void settle_panels();

private:
    void on(const CursorMoved& event);
    void on(const CursorLeft& event);
    void on(const ButtonChanged& event);
    void on(const WheelTurned& event);
    void on(const KeyChanged& event);
    void on(const TextTyped& event);
    void on(const FilesDropped& event);
    void on(const FocusLost& event);
    void on(const RedrawNeeded& /*event*/) {}
    void on(const CloseRequested& event);

    void hold(HeldKeys held);
    void point_editor();
    void tap_in_panels(std::string_view key);
    [[nodiscard]] bool panels_have_pointer() const;

    Editor& editor_;
    std::function<void()> run_panels_;
    Pointer pointer_;
    bool inside_ = false;
    bool hover_pending_ = false;  ///< The pointer has moved since the last pass.
    std::array<bool, 3> editor_has_button_{};
};

}  // namespace scenery
