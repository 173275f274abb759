#include "renderer/formats/scene_versions.h"

#include <fmt/core.h>

#include <functional>

#include "renderer/base/text.h"
#include "renderer/formats/json_node.h"

namespace scenery {
namespace {

constexpr auto scene_keys_of_2 = std::to_array<std::string_view>(
    {"grid", "budget_mib", "over_budget", "properties", "antialias", "sharp", "prefabs", "frame"});
constexpr auto layer_keys_of_2 =
    std::to_array<std::string_view>({"properties", "body", "color", "blend", "animate"});
constexpr auto shot_keys_of_2 = std::to_array<std::string_view>({"ease", "properties"});
constexpr auto item_keys_of_2 = std::to_array<std::string_view>(
    {"type",       "name",      "scale",    "skew",          "visible",          "locked", "opacity",
     "properties", "body",      "color",    "blend",         "animate",          "shape",  "radius",
     "path",       "fill_rule", "gradient", "pattern_scale", "pattern_rotation", "trims",  "vary"});

/// An array or an object becomes its JSON text. A name that is taken gets a number.
void add_property(PropertyList& properties, const std::string& name, const JsonNode& value) {
    if (value.is(JsonType::null)) return;
    std::string free = name;
    for (int number = 2; std::ranges::find(properties, free, &UnknownKey::key) != properties.end(); ++number)
        free = fmt::format("{}_{}", name, number);
    const bool is_nested = value.is(JsonType::array) || value.is(JsonType::object);
    properties.push_back(
        {std::move(free), is_nested ? json_string(value.json_as_spelled()) : value.json_as_spelled()});
}

/// `unknown` without the keys for which `clashes(key)`, which are added to `properties`.
template <typename Clashes>
UnknownKeys move_clashes(const UnknownKeys& unknown, const Clashes& clashes, PropertyList& properties) {
    UnknownKeys kept = unknown;
    // The user's own `properties` first, as those should keep their names.
    std::ranges::stable_partition(kept, [](const UnknownKey& member) { return member.key == "properties"; });
    std::erase_if(kept, [&](const UnknownKey& member) {
        if (!clashes(member.key)) return false;
        const JsonDocument json(member.json, "");
        if (member.key == "properties" && json.root().is(JsonType::object)) {
            for (const JsonNode inner : json.root().members()) add_property(properties, inner.key(), inner);
        } else {
            add_property(properties, member.key, json.root());
        }
        return true;
    });
    return kept;
}

bool layer_fits_version_1(const LayerSettings& layer) {
    return layer.properties.empty() && layer.body == BodyKind::none && layer.color == white &&
           layer.blend == Blend::normal && layer.animation == Animation{};
}

}  // namespace

bool is_version_2_key(KeyOwner owner, std::string_view key) {
    const auto is_in = [&](const auto& keys) { return std::ranges::find(keys, key) != keys.end(); };
    switch (owner) {
        case KeyOwner::scene: return is_in(scene_keys_of_2);
        case KeyOwner::layer: return is_in(layer_keys_of_2);
        case KeyOwner::item: return is_in(item_keys_of_2);
        case KeyOwner::shot: return is_in(shot_keys_of_2);
        case KeyOwner::other: break;
    }
    return false;
}

int version_to_save(const Document& document) {
    const SceneSettings& settings = document.settings;
    if (settings.version > 1) return settings.version;
    const SceneSettings old = SceneSettings::defaults(1);
    const bool fits =
        document.items.fits_version_1() && settings.grid == old.grid &&
        settings.budget_mib == old.budget_mib && settings.over_budget == old.over_budget &&
        settings.antialias == old.antialias && settings.sharp == old.sharp && settings.properties.empty() &&
        settings.links.empty() && !settings.frame &&
        std::ranges::all_of(settings.shots,
                            [](const Shot& shot) { return shot.ease == default_shot_ease(1); }) &&
        std::ranges::all_of(document.layers, layer_fits_version_1, &Layer::settings);
    return fits ? 1 : 2;
}

void write_own_keys(const PropertyList& properties, const UnknownKeys& unknown, bool raising, KeyOwner owner,
                    JsonWriter& out) {
    if (raising && !unknown.empty()) {
        PropertyList more = properties;
        const UnknownKeys fewer = move_clashes(unknown, std::bind_front(is_version_2_key, owner), more);
        write_own_keys(more, fewer, false, owner, out);
        return;
    }
    if (!properties.empty()) out.key("properties").begin_object().members(properties).end();
    out.members(unknown);
}

void move_clashing_keys(Item& item) {
    if (item.notes->unknown.empty()) return;
    ItemNotes& notes = item.notes.edit();
    notes.unknown =
        move_clashes(notes.unknown, std::bind_front(is_version_2_key, KeyOwner::item), notes.properties);
}

void move_keys_of_its_type(Item& item) {
    if (item.notes->unknown.empty()) return;
    const auto clashes = [&](std::string_view key) {
        if (item.is_group()) return key == "items" || key == "clip" || key == "clip_rule" || key == "isolate";
        if (item.instance()) return key == "prefab" || key == "overrides";
        return key == "size" || key == "path" || key == "shape" || key == "radius" || key == "fill_rule";
    };
    ItemNotes& notes = item.notes.edit();
    notes.unknown = move_clashes(notes.unknown, clashes, notes.properties);
}

}  // namespace scenery
