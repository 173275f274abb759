#include "renderer/scene/animation.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <numbers>

#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

struct KeyedTimes {
    double first = max_seconds;
    double last = -1;
};

KeyedTimes keyed_times(const Animation& animation) {
    KeyedTimes times;
    for (const Track& track : animation.tracks) {
        if (!track.empty())
            times = {std::min(times.first, track.front().time), std::max(times.last, track.back().time)};
    }
    return times;
}

/// Whether it ends as it began, so that a loop can flow through its seam. A wheel may have turned.
bool is_closed(const Track& track, Channel channel, const KeyedTimes& loop) {
    if (track.front().time != loop.first || track.back().time != loop.last) return false;
    return channel == Channel::rotation ? std::fmod(track.back().value.x - track.front().value.x, 360) == 0
                                        : track.back().value == track.front().value;
}

KeyValue value_at(const Track& track, double time, bool wraps) {
    const auto next = std::ranges::upper_bound(track, time, {}, &Keyframe::time);
    if (next == track.begin()) return track.front().value;
    if (next == track.end()) return track.back().value;

    const std::size_t to = next - track.begin();
    KeyValue value = track[to - 1].value;
    for (int axis = 0; axis < KeyValue::length(); ++axis) {
        if (value[axis] == next->value[axis]) continue;
        const auto key = [&](std::size_t index, double laps = 0) {
            const Keyframe& own = track[index];
            return EasedKey{own.time + laps * (track.back().time - track.front().time),
                            own.value[axis] + laps * (track.back().value[axis] - track.front().value[axis]),
                            own.ease};
        };
        EasedStretch stretch{.from = key(to - 1), .to = key(to)};
        if (to > 1 || wraps) stretch.before = to > 1 ? key(to - 2) : key(track.size() - 2, -1);
        if (to + 1 < track.size()) {
            stretch.after = key(to + 1);
        } else if (wraps) {
            stretch.to.ease = track.front().ease;
            stretch.after = key(1, 1);
        }
        value[axis] = std::lerp(value[axis], next->value[axis], stretch.share_at(time));
    }
    return value;
}

/// Of the first two numbers of its values. No ease leaves it.
Rect range_of(const Track& track, glm::dvec2 unkeyed) {
    if (track.empty()) return {unkeyed, unkeyed};
    Rect range{track.front().value, track.front().value};
    for (const Keyframe& key : track) range = range.united({key.value, key.value});
    return range;
}

/// The bounds of `point` on its way round (0, 0), between two angles in degrees.
Rect arc_bounds(glm::dvec2 point, double from, double to) {
    Rect bounds = Rect::between(Transform::of({0, 0}, from)(point), Transform::of({0, 0}, to)(point));
    const double bearing = std::atan2(point.y, point.x) * 180 / std::numbers::pi;
    const double first_quarter = std::ceil((bearing + from) / 90);
    for (int step = 0; step < 4 && (first_quarter + step) * 90 < bearing + to; ++step) {
        const glm::dvec2 furthest =
            Transform::of({0, 0}, (first_quarter + step) * 90)({glm::length(point), 0});
        bounds = bounds.united({furthest, furthest});
    }
    return bounds;
}

}  // namespace

KeyValue Pose::value(Channel channel) const {
    switch (channel) {
        case Channel::position: return {placement.position, 0, 0};
        case Channel::rotation: return {placement.rotation, 0, 0, 0};
        case Channel::scale: return {placement.scale, 0, 0};
        case Channel::opacity: return {opacity, 0, 0, 0};
        case Channel::color: break;
    }
    return {color.r, color.g, color.b, color.a};
}

void Pose::set(Channel channel, const KeyValue& value) {
    const auto level = [&](int axis) { return static_cast<std::uint8_t>(std::lround(value[axis])); };
    switch (channel) {
        case Channel::position: placement.position = value; break;
        case Channel::rotation: placement.rotation = value.x; break;
        case Channel::scale: placement.scale = value; break;
        case Channel::opacity: opacity = value.x; break;
        case Channel::color: color = {level(0), level(1), level(2), level(3)}; break;
    }
}

Motion Animation::motion() const {
    const KeyedTimes times = keyed_times(*this);
    return {times.last, loop && times.last > times.first};
}

Pose Animation::pose_at(double time, Pose unkeyed) const {
    const KeyedTimes times = keyed_times(*this);
    const bool loops = loop && times.last > times.first;
    if (loops && time > times.last)
        time = times.first + std::fmod(time - times.first, times.last - times.first);
    for (const Channel channel : all_channels) {
        const Track& track = (*this)[channel];
        if (!track.empty())
            unkeyed.set(channel, value_at(track, time, loops && is_closed(track, channel, times)));
    }
    return unkeyed;
}

Rect Animation::sweep(const Rect& rect, const Placement& unkeyed) const {
    const Rect scales = range_of((*this)[Channel::scale], unkeyed.scale);
    const Rect scaled =
        Transform::of({0, 0}, 0, scales.min)(rect).united(Transform::of({0, 0}, 0, scales.max)(rect));
    const Transform slant = Placement{.skew = unkeyed.skew}.transform();
    const Rect angles = range_of((*this)[Channel::rotation], glm::dvec2(unkeyed.rotation));
    std::optional<Rect> turned;
    for (const glm::dvec2 corner : scaled.corners())
        include(turned, arc_bounds(slant(corner), angles.min.x, angles.max.x));
    const Rect places = range_of((*this)[Channel::position], unkeyed.position);
    return {turned->min + places.min, turned->max + places.max};
}

double Animation::peak_stretch(Placement unkeyed) const {
    const Rect scales = range_of((*this)[Channel::scale], unkeyed.scale);
    unkeyed.scale = glm::max(glm::abs(scales.min), glm::abs(scales.max));
    if (unkeyed.skew == 0) return std::max(unkeyed.scale.x, unkeyed.scale.y);
    unkeyed.rotation = 0;
    return most_stretch(unkeyed.transform());
}

void Animation::put(Channel channel, Keyframe key) {
    Track& track = (*this)[channel];
    auto place = std::ranges::lower_bound(track, key.time, {}, &Keyframe::time);
    if (place != track.end() && place->time == key.time) place = track.erase(place);
    track.insert(place, std::move(key));
}

const Keyframe* Animation::find(Channel channel, double time) const {
    const Track& track = (*this)[channel];
    const auto found = std::ranges::lower_bound(track, time, {}, &Keyframe::time);
    return found != track.end() && found->time == time ? &*found : nullptr;
}

void shade_keys(Animation& animation, double opacity, Color color) {
    for (Keyframe& key : animation[Channel::opacity]) key.value.x = tidied(key.value.x * opacity);
    for (Keyframe& key : animation[Channel::color])
        key.value = glm::round(key.value * Pose{.color = color}.value(Channel::color) / 255.0);
}

void check_key(Channel channel, const Keyframe& key, RuleCheck& check) {
    check.range("time", key.time, 0, max_seconds);
    if (channel == Channel::color) return;
    // A keyed scale may pass through 0, where nothing is drawn.
    const double most = channel == Channel::opacity ? 1
                        : channel == Channel::scale ? max_scale
                                                    : max_coordinate;
    check.range(name_of(channel), glm::dvec2(key.value), channel == Channel::opacity ? 0 : -most, most);
}

void check_rules(const Animation& animation, RuleCheck& check) {
    for (const Channel channel : all_channels) {
        const Track& track = animation[channel];
        for (const Keyframe& key : track) check_key(channel, key, check);
        if (std::ranges::adjacent_find(track, std::greater_equal(), &Keyframe::time) != track.end())
            check.refuse("animate", fmt::format("the keys of {} are not in order of time", name_of(channel)));
    }
}

}  // namespace scenery
