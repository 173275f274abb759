#pragma once

#include <cstddef>
#include <optional>

#include "app/editor/session.h"

namespace scenery {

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
    /// Whether the picture changes as time passes.
    [[nodiscard]] bool moving() const;

    /// Seconds.
    [[nodiscard]] double playhead() const { return mode_ == Mode::play ? session_.view.time : playhead_; }
    /// The time of the last shot.
    [[nodiscard]] double duration() const;
    /// Moves the playhead, and the camera to where the shots have it then.
    void scrub(double time);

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
    void delete_shot(std::size_t shot);

    /// For a newly opened document.
    void reset();

private:
    void put_shot(std::string_view label, std::optional<std::size_t> replaced, Shot shot, Phase phase);
    void follow_shots();

    Session& session_;
    Mode mode_ = Mode::edit;
    Mode mode_before_play_ = Mode::edit;
    Camera camera_before_play_;
    double first_time_;
    double playhead_ = first_time_;
    std::optional<std::size_t> selected_;
};

}  // namespace scenery
