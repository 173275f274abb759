#pragma once

#include <array>
#include <glm/vec4.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "materials/color.h"
#include "renderer/geometry/placement.h"
#include "renderer/scene/easing.h"
#include "renderer/scene/unknown_keys.h"
#include "renderer/scene/violation.h"

namespace scenery {

/// What can be keyed. A layer has only the last two.
enum class Channel : std::uint8_t { position, rotation, scale, opacity, color };

inline constexpr std::array all_channels{Channel::position, Channel::rotation, Channel::scale,
                                         Channel::opacity, Channel::color};
inline constexpr auto channel_names =
    std::to_array<std::string_view>({"position", "rotation", "scale", "opacity", "color"});

[[nodiscard]] inline std::string_view name_of(Channel channel) {
    return channel_names[static_cast<std::size_t>(channel)];
}

/// As many numbers as its channel has, and then zeros. A colour's are from 0 to 255.
using KeyValue = glm::dvec4;

/// The values of all channels at one moment.
struct Pose {
    Placement placement;
    double opacity = 1;
    Color color = white;

    [[nodiscard]] KeyValue value(Channel channel) const;
    void set(Channel channel, const KeyValue& value);

    bool operator==(const Pose&) const = default;
};

struct Keyframe {
    double time = 0;
    KeyValue value{0};
    Ease ease = Ease::smooth;  ///< Of the way to the next.
    UnknownKeys unknown;

    bool operator==(const Keyframe&) const = default;
};

/// In order of time, and no two at one time.
using Track = std::vector<Keyframe>;
using Tracks = std::array<Track, all_channels.size()>;

/// When something changes with time.
struct Motion {
    double last_key = -1;  ///< Below 0 if nothing is keyed.
    bool loops = false;

    [[nodiscard]] bool exists() const { return last_key >= 0; }
    [[nodiscard]] bool goes_on_after(double time) const { return exists() && (loops || time < last_key); }
    void include(const Motion& other) { *this = {std::max(last_key, other.last_key), loops || other.loops}; }
};

/// Keys take the place of their channel's own value. It holds before the first and after the last.
struct Animation {
    Tracks tracks;
    bool loop = false;  ///< All tracks repeat together, from the earliest key to the latest.
    UnknownKeys unknown;

    [[nodiscard]] const Track& operator[](Channel channel) const {
        return tracks[static_cast<std::size_t>(channel)];
    }
    [[nodiscard]] Track& operator[](Channel channel) { return tracks[static_cast<std::size_t>(channel)]; }
    [[nodiscard]] bool has(Channel channel) const { return !(*this)[channel].empty(); }
    [[nodiscard]] bool moves() const {
        return has(Channel::position) || has(Channel::rotation) || has(Channel::scale);
    }
    [[nodiscard]] Motion motion() const;

    /// `unkeyed`, with what the keys make of it at `time`.
    [[nodiscard]] Pose pose_at(double time, Pose unkeyed) const;
    /// All that `rect`, of the item's own frame, ever reaches in its parent's.
    [[nodiscard]] Rect sweep(const Rect& rect, const Placement& unkeyed) const;
    /// The most by which it ever lengthens a line.
    [[nodiscard]] double peak_stretch(Placement unkeyed) const;

    /// Replaces any key at that time.
    void put(Channel channel, Keyframe key);
    /// Null if there is none at that time.
    [[nodiscard]] const Keyframe* find(Channel channel, double time) const;

    bool operator==(const Animation&) const = default;
};

/// Multiplies its keys of opacity and of colour.
void shade_keys(Animation& animation, double opacity, Color color);

void check_key(Channel channel, const Keyframe& key, RuleCheck& check);
void check_rules(const Animation& animation, RuleCheck& check);

}  // namespace scenery
