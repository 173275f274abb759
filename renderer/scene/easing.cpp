#include "renderer/scene/easing.h"

#include <algorithm>

namespace scenery {
namespace {

double mean_velocity(const EasedKey& from, const EasedKey& to) {
    return to.time > from.time ? (to.value - from.value) / (to.time - from.time) : 0;
}

/// Where a smooth stretch meets another at `key`.
double velocity_through(const EasedKey& before, const EasedKey& key, const EasedKey& after) {
    const double coming = mean_velocity(before, key);
    const double going = mean_velocity(key, after);
    if (coming * going <= 0) return 0;
    if (before.ease == Ease::linear) return coming;
    if (key.ease == Ease::linear) return going;
    if (before.ease == Ease::in) return 2 * coming;
    if (key.ease == Ease::out) return 2 * going;
    if (before.ease != key.ease) return 0;
    // A harmonic mean, which is never more than three times the slower one.
    const double weight = (1 + (after.time - key.time) / (after.time - before.time)) / 3;
    return 1 / (weight / coming + (1 - weight) / going);
}

/// From 0 to 1 as `along` is, with those slopes at its ends.
double rising_curve(double along, double first_slope, double last_slope) {
    const double left = 1 - along;
    // A cubic turns back if either is steeper, and this ratio of quadratics does not.
    if (std::max(first_slope, last_slope) > 3)
        return along * (along + first_slope * left) / (1 + (first_slope + last_slope - 2) * along * left);
    return along * along * (3 - 2 * along) + along * left * (first_slope * left - last_slope * along);
}

}  // namespace

double EasedStretch::share_at(double time) const {
    const double along = (time - from.time) / (to.time - from.time);
    switch (from.ease) {
        case Ease::linear: return along;
        case Ease::in: return along * along;
        case Ease::out: return along * (2 - along);
        case Ease::hold: return 0;
        case Ease::in_out: return rising_curve(along, 0, 0);
        case Ease::smooth: break;
    }
    const double mean = mean_velocity(from, to);
    if (mean == 0) return along;
    return std::clamp(rising_curve(along, before ? velocity_through(*before, from, to) / mean : 0,
                                   after ? velocity_through(from, to, *after) / mean : 0),
                      0.0, 1.0);
}

}  // namespace scenery
