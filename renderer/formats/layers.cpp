#include "renderer/formats/layers.h"

#include <fmt/core.h>

#include "renderer/formats/animation.h"
#include "renderer/formats/backdrop_layer.h"
#include "renderer/formats/items.h"
#include "renderer/formats/key_reader.h"
#include "renderer/formats/properties.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/formats/terrain_layer.h"
#include "renderer/formats/tilemap_layer.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/alternatives.h"

namespace scenery {
namespace {

LayerSettings read_layer_settings(JsonObject& object, ReadContext& context) {
    LayerSettings settings;
    const auto read = [&](std::string_view key, const auto& reader) {
        if (const auto node = object.find(key)) context.attempt([&] { reader(*node); });
    };
    read("name", [&](const JsonNode& node) { settings.name = node.string(); });
    read("visible", [&](const JsonNode& node) { settings.visible = node.boolean(); });
    read("locked", [&](const JsonNode& node) { settings.locked = node.boolean(); });
    read("opacity", [&](const JsonNode& node) { settings.opacity = node.number(0, 1); });
    read("parallax", [&](const JsonNode& node) {
        settings.parallax = node.is(JsonType::number) ? glm::dvec2(node.number()) : node.point();
        if (std::max(std::abs(settings.parallax.x), std::abs(settings.parallax.y)) > max_parallax) {
            node.fail_expecting(fmt::format("factors within the limit of {}", max_parallax));
        }
    });
    if (context.version < 2) return settings;
    read("properties", [&](const JsonNode& node) { settings.properties = read_properties(node); });
    read("color", [&](const JsonNode& node) { settings.color = node.color(); });
    read("blend", [&](const JsonNode& node) { settings.blend = one_of<Blend>(blend_names)(node); });
    read("animate",
         [&](const JsonNode& node) { settings.animation = read_animation(node, KeyOwner::layer, context); });
    read("body",
         [&](const JsonNode& node) { settings.body = static_cast<BodyKind>(node.choice(body_kind_names)); });
    return settings;
}

struct ContentReader {
    JsonObject& object;
    ReadContext& context;
    const std::function<void()>& read_surfaces;

    void operator()(SurfacesLayer& /*layer*/) const { read_surfaces(); }
    void operator()(BackdropLayer& layer) const { layer = read_backdrop_layer(object, context); }
    void operator()(TilemapLayer& layer) const { layer = read_tilemap_layer(object, context); }
    void operator()(TerrainLayer& layer) const { layer = read_terrain_layer(object, context); }
};

struct ContentWriter {
    JsonWriter& out;
    const WriteContext& context;

    void operator()(const SurfacesLayer& /*layer*/) const {}
    void operator()(const auto& layer) const { write_layer(layer, out, context); }
};

}  // namespace

void read_layer(JsonObject& object, ReadContext& context, const std::function<void()>& read_surfaces,
                Layer& layer) {
    layer.settings = read_layer_settings(object, context);
    auto content = default_alternative<LayerContent>(object["type"].choice(layer_type_names));
    std::visit(ContentReader{object, context, read_surfaces}, content);
    layer.content = std::move(content);
    if (const auto body = context.version >= 2 && !layer.holds_items() ? object.find("body") : std::nullopt)
        context.report(body->diagnostic(Severity::warning,
                                        "only a layer of surfaces takes a body, so this has no effect"));
    layer.settings.unknown = context.unknown_keys(object, KeyOwner::layer);
}

void write_layer_keys(const Layer& layer, bool raising, JsonWriter& out, const WriteContext& context) {
    const LayerSettings& settings = layer.settings;
    out.key("type").string(layer_type_names[layer.content.index()]);
    if (!settings.name.empty()) out.key("name").string(settings.name);
    if (!settings.visible) out.key("visible").boolean(false);
    if (settings.locked) out.key("locked").boolean(true);
    if (settings.opacity != 1) out.key("opacity").number(settings.opacity);
    if (settings.parallax != glm::dvec2(1)) out.key("parallax").point(settings.parallax);
    write_color_and_keys(settings.color, settings.blend, settings.animation, out);
    write_choice("body", settings.body, body_kind_names, out);
    write_own_keys(settings.properties, settings.unknown, raising, KeyOwner::layer, out);
    std::visit(ContentWriter{out, context}, layer.content);
}

void write_whole_layer(const Layer& layer, const ItemTree& items, bool raising, JsonWriter& out,
                       const WriteContext& context) {
    write_layer_keys(layer, raising, out.begin_object(JsonWriter::Layout::line_each), context);
    if (layer.holds_items()) write_items(items, layer.id, raising, out.key("surfaces"), context);
    out.end();
}

}  // namespace scenery
