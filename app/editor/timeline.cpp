#include "app/editor/timeline.h"

#include <cmath>
#include <utility>

#include "renderer/base/assertion.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// Keeps a sum of sixtieths exact, so that sixty frames show just what one second does.
double without_drift(double seconds) {
    const double frames = std::round(seconds * 60);
    return std::abs(seconds * 60 - frames) < 1e-7 ? frames / 60 : seconds;
}

}  // namespace

void Timeline::set_mode(Mode mode) {
    if (mode == mode_) return;
    session_.commit();
    if (mode_ == Mode::play) session_.view.camera = camera_before_play_;
    if (mode == Mode::play) {
        mode_before_play_ = mode_;
        camera_before_play_ = session_.view.camera;
    }
    const bool frames_shots = mode_ == Mode::edit && session_.document().settings.frame;
    mode_ = mode;
    follow_mode();
    if (mode == Mode::edit && !motion().exists()) return;
    const TimeRange played = loop.value_or(TimeRange{0, duration()});
    const bool starts_again = mode == Mode::play && played.end > 0 &&
                              (playhead_ >= played.end || (loop && playhead_ < played.start));
    session_.set_time(starts_again ? played.start : playhead_);
    if (mode == Mode::play || frames_shots) follow_shots();
}

void Timeline::stop() {
    if (mode_ == Mode::play) set_mode(mode_before_play_);
}

void Timeline::advance(double seconds) {
    if (mode_ == Mode::direct) return;
    double time = std::min(without_drift(session_.view.time + seconds), max_seconds);
    if (mode_ == Mode::play && loop && time >= loop->end)
        time = without_drift(loop->start + std::fmod(time - loop->start, loop->end - loop->start));
    session_.set_time(time);
    if (mode_ == Mode::play) follow_shots();
}

bool Timeline::moving() const {
    if (mode_ == Mode::direct || (mode_ == Mode::edit && motion().exists())) return false;
    const bool plays_on = mode_ == Mode::play && (loop || motion().loops || session_.view.time < duration());
    return plays_on || has_animated_layers(session_.document());
}

double Timeline::duration() const {
    const std::vector<Shot>& shots = session_.document().settings.shots;
    return std::max(shots.empty() ? 0 : shots.back().time, motion().last_key);
}

void Timeline::scrub(double time) {
    playhead_ = std::clamp(time, 0.0, max_seconds);
    session_.set_time(playhead_);
    follow_shots();
}

void Timeline::set_auto_key(bool is_on) {
    auto_key_ = is_on;
    follow_mode();
}

void Timeline::set_stage(const Rect& pixels) {
    if (mode_ == Mode::direct) stage_ = pixels;
    // What is in the frame stays in it.
    if (mode_ != Mode::edit && frame_scale() != scale_shown_)
        session_.view.camera = magnified(session_.view.camera, frame_scale() / scale_shown_);
    follow_mode();
}

void Timeline::take_new_frame() {
    const glm::dvec2 anchor = session_.viewport().anchor;
    follow_mode();
    session_.view.camera = panned(session_.view.camera, anchor - session_.viewport().anchor);
    follow_shots();
}

std::optional<Rect> Timeline::safe_area() const {
    const std::optional<glm::ivec2>& frame = session_.document().settings.frame;
    if (!frame || mode_ == Mode::edit) return std::nullopt;
    const glm::dvec2 size = glm::dvec2(*frame) * frame_scale();
    return Rect::at(session_.viewport().anchor - size / 2.0, size);
}

std::optional<std::size_t> Timeline::selected_shot() const {
    return selected_ && *selected_ < session_.document().settings.shots.size() ? selected_ : std::nullopt;
}

void Timeline::select_shot(std::size_t shot) {
    const Shot& chosen = session_.document().settings.shots.at(shot);
    selected_ = shot;
    scrub(chosen.time);
    session_.view.camera = magnified(chosen.camera, frame_scale());
}

void Timeline::step_to_shot(bool forwards) {
    const std::vector<Shot>& shots = session_.document().settings.shots;
    const auto index = (forwards ? std::ranges::upper_bound(shots, playhead(), {}, &Shot::time)
                                 : std::ranges::lower_bound(shots, playhead(), {}, &Shot::time)) -
                       shots.begin() - (forwards ? 0 : 1);
    if (index >= 0 && index < std::ssize(shots)) select_shot(index);
}

void Timeline::add_shot() {
    constexpr double usual_gap = 2;
    const std::vector<Shot>& shots = session_.document().settings.shots;
    double time = playhead();
    if (std::ranges::binary_search(shots, time, {}, &Shot::time)) {
        const auto next = std::ranges::upper_bound(shots, time, {}, &Shot::time);
        time += next == shots.end() ? usual_gap : std::min(usual_gap, (next->time - time) / 2);
    }
    put_shot("Add shot", std::nullopt,
             {time, framed_camera(), default_shot_ease(session_.document().settings.version)}, Phase::done);
    playhead_ = shots[*selected_].time;
    if (mode_ == Mode::direct) session_.set_time(playhead_);
}

void Timeline::set_shot(std::size_t shot, double time, const Camera& camera, Phase phase) {
    Shot changed = session_.document().settings.shots.at(shot);
    changed.time = time;
    changed.camera = camera;
    put_shot("Change shot", shot, std::move(changed), phase);
}

void Timeline::set_shot_ease(std::size_t shot, Ease ease) {
    Shot changed = session_.document().settings.shots.at(shot);
    changed.ease = ease;
    put_shot("Change ease", shot, std::move(changed), Phase::done);
}

void Timeline::delete_shot(std::size_t shot) {
    SceneSettings settings = session_.document().settings;
    SCENERY_ASSERT(shot < settings.shots.size());
    settings.shots.erase(settings.shots.begin() + static_cast<std::ptrdiff_t>(shot));
    session_.perform("Delete shot", SetSceneSettings{std::move(settings)});
    selected_.reset();
}

void Timeline::reset() {
    if (mode_ == Mode::play) mode_ = mode_before_play_;
    selected_.reset();
    loop.reset();
    playhead_ = first_time_;
    session_.set_time(playhead_);
    follow_mode();
}

const Motion& Timeline::motion() const {
    const Document& document = session_.document();
    if (std::exchange(motion_revision_, document.revision) != document.revision)
        motion_ = motion_of(document);
    return motion_;
}

double Timeline::frame_scale() const {
    return session_.document().settings.frame_scale(
        mode_ == Mode::direct && stage_ ? stage_->size() : glm::dvec2(session_.size()));
}

void Timeline::follow_mode() {
    session_.keys_changes = auto_key_ && mode_ == Mode::direct;
    const bool is_staged = mode_ == Mode::direct && stage_ && session_.document().settings.frame;
    session_.view.center_shift =
        is_staged ? to_vec2(stage_->center() - glm::dvec2(session_.size()) / 2.0) : Vec2{};
    scale_shown_ = frame_scale();
}

void Timeline::put_shot(std::string_view label, std::optional<std::size_t> replaced, Shot shot, Phase phase) {
    shot.time = std::clamp(shot.time, 0.0, max_seconds);
    shot.camera.zoom = std::clamp(shot.camera.zoom, Camera::min_zoom, Camera::max_zoom);
    shot.camera = panned(shot.camera, {0, 0});  // Holds the centre within its limits.

    SceneSettings settings = session_.document().settings;
    std::vector<Shot>& shots = settings.shots;
    auto place = shots.end();
    const bool keeps_place = replaced && shots[*replaced].time == shot.time;
    if (replaced) place = shots.erase(shots.begin() + static_cast<std::ptrdiff_t>(*replaced));
    if (!keeps_place) place = std::ranges::upper_bound(shots, shot.time, {}, &Shot::time);
    selected_ = place - shots.begin();
    shots.insert(place, std::move(shot));
    session_.perform(label, SetSceneSettings{std::move(settings)}, phase);
}

void Timeline::follow_shots() {
    if (const auto camera = camera_at(session_.document().settings.shots, session_.view.time))
        session_.view.camera = magnified(*camera, frame_scale());
}

}  // namespace scenery
