#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "app/editor/editor.h"
#include "app/platform/window/events.h"
#include "app/ui/trackpad_scrolling.h"

namespace scenery {

/// Gives each of the window's events to the panels or to the editor.
///
/// Dear ImGui sees only the state of the keys and buttons at each frame, and so loses a fast click. The
/// router therefore runs the panels, without drawing them, after every change of that state.
class InputRouter {
public:
    InputRouter(Editor& editor, std::function<void()> run_panels)
        : editor_(editor), run_panels_(std::move(run_panels)) {}

    /// Has scrolling pan the picture so far; with nothing, it zooms as a wheel does.
    void use_trackpad(std::optional<double> pixels_a_notch) { pixels_a_notch_ = pixels_a_notch; }
    /// Empties `events`.
    void route(std::deque<WindowEvent>& events);
    /// Call it at the start of the pass that is drawn. That pass serves for a pointer that only hovers.
    void finish_hover();
    /// Brings the panels up to date with a change that no event made.
    void settle_panels();
    /// Whether scrolling still moves the picture, for which each frame must `glide`.
    [[nodiscard]] bool gliding() const { return trackpad_.gliding(); }
    void glide(double seconds) { trackpad_.glide(seconds); }

private:
    void on(const CursorMoved& event);
    void on(const CursorLeft& event);
    void on(const ButtonChanged& event);
    void on(const WheelTurned& event);
    void on(const KeyChanged& event);
    void on(const SignTyped& event);
    void on(const TextTyped& event);
    void on(const FilesDropped& event);
    void on(const FocusLost& event);
    void on(const RedrawNeeded& /*event*/) {}
    void on(const CloseRequested& event);

    void hold(HeldKeys held);
    void point_editor();
    void scroll_panels(glm::dvec2 notches);
    void press(Shortcut shortcut);
    void tap_in_panels(std::string_view key);
    [[nodiscard]] bool panels_have_pointer() const;
    [[nodiscard]] bool panels_have_keys() const;

    Editor& editor_;
    std::function<void()> run_panels_;
    Pointer pointer_;
    bool inside_ = false;
    bool hover_pending_ = false;  ///< The pointer has moved since the last pass.
    std::array<bool, 3> editor_has_button_{};
    bool sign_may_act_ = false;  ///< The last key that went down was no shortcut by itself.
    TrackpadScrolling trackpad_{editor_};
    std::optional<double> pixels_a_notch_;
    glm::dvec2 spare_notches_{0};  ///< Too little yet to scroll a panel.
    bool trackpad_offered_ = false;
};

}  // namespace scenery
