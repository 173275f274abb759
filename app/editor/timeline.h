#pragma once

#include <cstddef>
#include <optional>

#include "app/editor/session.h"

namespace scenery {

/// Seconds.
struct TimeRange {
    double start = 0;
    double end = 0;

    bool operator==(const TimeRange&) const = default;
};

/// The three modes, the clock, and the commands on the camera's shots.
class Timeline {
public:
    explicit Timeline(Session& session) : session_(session), first_time_(session.view.time) {}

    [[nodiscard]] Mode mode() const { return mode_; }
    /// Commits what is pending. PLAY starts at the playhead, and gives the camera back afterwards.
    void set_mode(Mode mode);
    /// Leaves PLAY for the mode that it was started from.
    void stop();

    /// Lets time pass. It stands at the playhead in DIRECT, and the shots steer the camera in PLAY.
    void advance(double seconds);
    /// Whether the picture changes as time passes. Keyed items stand still in EDIT, so that they can be
    /// picked.
    [[nodiscard]] bool moving() const;

    /// Seconds.
    [[nodiscard]] double playhead() const { return mode_ == Mode::play ? session_.view.time : playhead_; }
    /// The time of the last shot or key.
    [[nodiscard]] double duration() const;
    /// Moves the playhead, and the camera to where the shots have it then.
    void scrub(double time);

    /// Whether changes in DIRECT make keys.
    [[nodiscard]] bool auto_key() const { return auto_key_; }
    void set_auto_key(bool is_on);

    /// Tells it the pixels that no panel covers, where DIRECT shows the scene's frame. Until then it has all.
    void set_stage(const Rect& pixels);
    /// The scene has been given another frame: goes to the shots, or without any leaves the picture as it is.
    void take_new_frame();
    /// Where the scene's frame is in DIRECT and PLAY, if it has one.
    [[nodiscard]] std::optional<Rect> safe_area() const;
    /// The view's camera, as a shot or the scene's `camera` would have it.
    [[nodiscard]] Camera framed_camera() const { return magnified(session_.view.camera, 1 / frame_scale()); }

    /// Indexes the document's shots.
    [[nodiscard]] std::optional<std::size_t> selected_shot() const;
    /// Scrubs to it too.
    void select_shot(std::size_t shot);
    /// Selects the nearest shot after the playhead, or before it.
    void step_to_shot(bool forwards);
    /// Adds the present view at the playhead or, if a shot is there already, a little later. Selects it.
    void add_shot();
    /// Retimes or reframes a shot and selects it, since its index may change.
    void set_shot(std::size_t shot, double time, const Camera& camera, Phase phase = Phase::done);
    void set_shot_ease(std::size_t shot, Ease ease);
    void deselect_shot() { selected_.reset(); }
    void delete_shot(std::size_t shot);

    /// For a newly opened document.
    void reset();

    std::optional<TimeRange> loop;  ///< What PLAY repeats. It is not empty.

private:
    [[nodiscard]] const Motion& motion() const;
    /// Pixels of the view to one of the frame.
    [[nodiscard]] double frame_scale() const;
    void follow_mode();
    void put_shot(std::string_view label, std::optional<std::size_t> replaced, Shot shot, Phase phase);
    void follow_shots();

    Session& session_;
    Mode mode_ = Mode::edit;
    Mode mode_before_play_ = Mode::edit;
    Camera camera_before_play_;
    double first_time_;
    double playhead_ = first_time_;
    std::optional<std::size_t> selected_;
    bool auto_key_ = false;
    std::optional<Rect> stage_;
    double scale_shown_ = 1;  ///< The `frame_scale` that the view's camera was last given.
    mutable Motion motion_;
    mutable std::uint64_t motion_revision_ = 0;
};

}  // namespace scenery
