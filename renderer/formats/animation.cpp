#include "renderer/formats/animation.h"

#include <fmt/core.h>

namespace scenery {
namespace {

KeyValue read_key_value(const JsonNode& node, Channel channel) {
    switch (channel) {
        case Channel::position: return {node.point(), 0, 0};
        case Channel::scale: return {read_factors(node), 0, 0};
        case Channel::color: return Pose{.color = node.color()}.value(channel);
        case Channel::rotation:
        case Channel::opacity: break;
    }
    return {node.number(), 0, 0, 0};
}

Keyframe read_keyframe(const JsonNode& node, Channel channel, ReadContext& context) {
    if (!node.is(JsonType::object)) node.fail_expecting(R"(a key, such as {"time": 1, "value": ...})");
    JsonObject object(node);
    Keyframe key{object["time"].number(), read_key_value(object["value"], channel)};
    if (const auto ease = object.find("ease")) key.ease = one_of<Ease>(ease_names)(*ease);
    RuleCheck check;
    check_key(channel, key, check);
    if (check.violation)
        node[check.violation->key == "time" ? "time" : "value"].fail(check.violation->message);
    key.unknown = context.unknown_keys(object);
    return key;
}

Track read_track(const JsonNode& node, Channel channel, ReadContext& context) {
    if (!node.is(JsonType::array))
        node.fail_expecting(R"(a list of keys, such as [{"time": 1, "value": ...}])");
    Track track;
    track.reserve(node.items().size());
    for (const JsonNode each : node.items()) {
        Keyframe key = read_keyframe(each, channel, context);
        if (!track.empty() && key.time == track.back().time)
            each["time"].fail(fmt::format(
                R"(two keys are at the same time, {} s; for a jump, give an earlier one "ease": "hold")",
                key.time));
        if (!track.empty() && key.time < track.back().time)
            each["time"].fail(fmt::format("the keys are out of order: this one, at {} s, follows one at {} s",
                                          key.time, track.back().time));
        track.push_back(std::move(key));
    }
    return track;
}

void write_key_value(const KeyValue& value, Channel channel, JsonWriter& out) {
    Pose pose;
    pose.set(channel, value);
    switch (channel) {
        case Channel::position: out.point(value); break;
        case Channel::scale: write_scale(value, out); break;
        case Channel::color: out.string(to_hex(pose.color)); break;
        case Channel::rotation:
        case Channel::opacity: out.number(value.x); break;
    }
}

}  // namespace

Animation read_animation(const JsonNode& node, KeyOwner owner, ReadContext& context) {
    JsonObject object(node);
    Animation animation;
    for (const Channel channel : all_channels) {
        const std::optional<JsonNode> track = object.find(name_of(channel));
        if (!track) continue;
        if (owner == KeyOwner::layer && channel < Channel::opacity)
            track->fail(
                "a layer takes keys only for opacity and color; to move its items, animate a group of them");
        animation[channel] = read_track(*track, channel, context);
    }
    if (const auto loop = object.find("loop")) animation.loop = loop->boolean();
    animation.unknown = context.unknown_keys(object);
    return animation;
}

void write_color_and_keys(Color color, Blend blend, const Animation& animation, JsonWriter& out) {
    if (color != white) out.key("color").string(to_hex(color));
    write_choice("blend", blend, blend_names, out);
    if (!animation.motion().exists() && !animation.loop && animation.unknown.empty()) return;
    out.key("animate").begin_object();
    for (const Channel channel : all_channels) {
        if (!animation.has(channel)) continue;
        out.key(name_of(channel)).begin_array();
        for (const Keyframe& key : animation[channel]) {
            write_key_value(key.value, channel, out.begin_object().key("time").number(key.time).key("value"));
            write_choice("ease", key.ease, ease_names, out);
            out.members(key.unknown).end();
        }
        out.end();
    }
    if (animation.loop) out.key("loop").boolean(true);
    out.members(animation.unknown).end();
}

}  // namespace scenery
