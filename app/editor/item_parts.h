#pragma once

#include <concepts>
#include <tuple>
#include <type_traits>

#include "renderer/scene/item.h"

// The members of each struct that an item holds, for the undo history. Each list stops compiling when its
// struct gains a member.

namespace scenery {

template <typename Value, typename Struct>
concept MaybeConst = std::same_as<std::remove_const_t<Value>, Struct>;

auto parts_of(MaybeConst<UnknownKey> auto& member) {
    auto& [key, json] = member;
    return std::tie(key, json);
}

auto parts_of(MaybeConst<ItemNotes> auto& notes) {
    auto& [name, properties, unknown, body] = notes;
    return std::tie(name, properties, unknown, body);
}

auto parts_of(MaybeConst<Keyframe> auto& key) {
    auto& [time, value, ease, unknown] = key;
    return std::tie(time, value, ease, unknown);
}

auto parts_of(MaybeConst<Animation> auto& animation) {
    auto& [tracks, loop, unknown] = animation;
    return std::tie(tracks, loop, unknown);
}

auto parts_of(MaybeConst<Contour> auto& contour) {
    auto& [nodes, closed] = contour;
    return std::tie(nodes, closed);
}

auto parts_of(MaybeConst<ColorGradient> auto& gradient) {
    auto& [type, from, to, stops, spread, aspect, focus, premultiplied, unknown] = gradient;
    return std::tie(type, from, to, stops, spread, aspect, focus, premultiplied, unknown);
}

auto parts_of(MaybeConst<TrimBand> auto& trim) {
    auto& [finish, tint, width, align, facing, follow, join, cap, pattern_scale, miter_limit, dashes,
           dash_offset, gradient, unknown] = trim;
    return std::tie(finish, tint, width, align, facing, follow, join, cap, pattern_scale, miter_limit, dashes,
                    dash_offset, gradient, unknown);
}

auto parts_of(MaybeConst<Shaping> auto& shaping) {
    auto& [shape, radius, path, fill_rule, gradient, pattern_scale, pattern_rotation, vary, trims] = shaping;
    return std::tie(shape, radius, path, fill_rule, gradient, pattern_scale, pattern_rotation, vary, trims);
}

template <typename Value>
concept Composite = requires(Value& value) {
    parts_of(value);
};

}  // namespace scenery
