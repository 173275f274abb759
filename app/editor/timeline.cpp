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
    mode_ = mode;
    if (mode == Mode::edit) return;
    const bool at_the_end = mode == Mode::play && duration() > 0 && playhead_ >= duration();
    session_.view.time = at_the_end ? 0 : playhead_;
    if (mode == Mode::play) follow_shots();
}

void Timeline::stop() {
    if (mode_ == Mode::play) set_mode(mode_before_play_);
}

void Timeline::advance(double seconds) {
    if (mode_ == Mode::direct) return;
    session_.view.time = std::min(without_drift(session_.view.time + seconds), max_seconds);
    if (mode_ == Mode::play) follow_shots();
}

bool Timeline::moving() const {
    if (mode_ == Mode::direct) return false;
    return (mode_ == Mode::play && session_.view.time < duration()) || is_animated(session_.document());
}

double Timeline::duration() const {
    const std::vector<Shot>& shots = session_.document().settings.shots;
    return shots.empty() ? 0 : shots.back().time;
}

void Timeline::scrub(double time) {
    session_.view.time = playhead_ = std::clamp(time, 0.0, max_seconds);
    follow_shots();
}

std::optional<std::size_t> Timeline::selected_shot() const {
    return selected_ && *selected_ < session_.document().settings.shots.size() ? selected_ : std::nullopt;
}

void Timeline::select_shot(std::size_t shot) {
    const Shot& chosen = session_.document().settings.shots.at(shot);
    selected_ = shot;
    scrub(chosen.time);
    session_.view.camera = chosen.camera;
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
    put_shot("Add shot", std::nullopt, {time, session_.view.camera}, Phase::done);
    playhead_ = shots[*selected_].time;
    if (mode_ == Mode::direct) session_.view.time = playhead_;
}

void Timeline::set_shot(std::size_t shot, double time, const Camera& camera, Phase phase) {
    put_shot("Change shot", shot, {time, camera, session_.document().settings.shots.at(shot).unknown}, phase);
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
    session_.view.time = playhead_ = first_time_;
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
        session_.view.camera = *camera;
}

}  // namespace scenery
