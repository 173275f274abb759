#include "renderer/formats/surfaces_layer.h"

#include <fmt/core.h>

#include <utility>

#include "materials/color.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

constexpr std::array<std::string_view, 2> kind_names{"wall", "background"};

std::string read_finish_name(const JsonNode& node, std::span<const ImageFinish> finishes) {
    std::optional<Finish> finish = resolve_finish(node.string(), finishes);
    if (!finish) {
        node.fail(fmt::format("unknown finish {}; the finishes are {}", quoted_briefly(node.string()),
                              list_finishes(finishes)));
    }
    return std::move(finish->name);
}

/// The items of `parent`'s array `key`, if `parent` is an object that has one.
std::optional<JsonNode::Children> array_member(const JsonNode& parent, std::string_view key) {
    const std::optional<JsonNode> member = parent.is(JsonType::object) ? parent.find(key) : std::nullopt;
    return member && member->is(JsonType::array) ? std::optional(member->items()) : std::nullopt;
}

}  // namespace

void read_surface(JsonObject& object, std::span<const ImageFinish> finishes, bool partial, Surface& surface) {
    const auto required = [&](std::string_view key) { return partial ? object.find(key) : object[key]; };
    if (const auto id = object.find("id")) surface.id = id->string();
    if (const auto finish = required("finish")) surface.finish = read_finish_name(*finish, finishes);
    if (const auto tint = object.find("tint")) surface.tint = tint->color();
    if (const auto kind = object.find("kind")) surface.kind = static_cast<Kind>(kind->choice(kind_names));
    if (const auto position = required("position")) surface.position = to_vec2(position->point());
    if (const auto size = required("size")) surface.size = to_vec2(size->extent());
    if (const auto rotation = object.find("rotation"))
        surface.rotation = rotation->number(-max_coordinate, max_coordinate);
    if (const auto offset = object.find("motif_origin_offset"))
        surface.motif_origin_offset = to_vec2(offset->point());
    if (const auto offset = object.find("cut_offset")) surface.cut_offset = to_vec2(offset->point());
}

void write_surface(const PlacedSurface& surface, JsonWriter& out) {
    out.begin_object().key("id").string(surface.id).key("finish").string(surface.finish);
    if (surface.tint) out.key("tint").string(to_hex(*surface.tint));
    if (surface.kind) out.key("kind").string(name_of(*surface.kind));
    out.key("position").point(to_glm(surface.position)).key("size").point(to_glm(surface.size));
    if (surface.rotation != 0) out.key("rotation").number(surface.rotation);
    if (surface.motif_origin_offset != Vec2{})
        out.key("motif_origin_offset").point(to_glm(surface.motif_origin_offset));
    if (surface.cut_offset != Vec2{}) out.key("cut_offset").point(to_glm(surface.cut_offset));
    out.members(surface.unknown).end();
}

SurfaceIds::SurfaceIds(const JsonNode& layers) {
    for (const JsonNode layer : layers.items()) {
        const auto surfaces = array_member(layer, "surfaces");
        if (!surfaces) continue;
        for (const JsonNode surface : *surfaces) {
            const auto id = surface.is(JsonType::object) ? surface.find("id") : std::nullopt;
            if (id && id->is(JsonType::string)) taken_.emplace(id->string(), false);
        }
    }
}

void SurfaceIds::take(const JsonNode& node) {
    if (std::exchange(taken_[node.string()], true)) {
        node.fail(fmt::format("duplicate id {}; an earlier surface has it", quoted_briefly(node.string())));
    }
}

std::string SurfaceIds::make_up() {
    while (true) {
        std::string id = numbered(++made_up_);
        if (!taken_.contains(id)) return id;
    }
}

SurfacesLayer read_surfaces_layer(JsonObject& object, ReadContext& context,
                                  std::span<const ImageFinish> finishes, SurfaceIds& ids) {
    SurfacesLayer layer;
    const std::optional<JsonNode> surfaces = object.find("surfaces");
    if (!surfaces) return layer;
    layer.reserve(surfaces->items().size());
    for (const JsonNode item : surfaces->items()) {
        context.attempt([&] {
            JsonObject keys(item);
            PlacedSurface surface;
            read_surface(keys, finishes, false, surface);
            if (surface.id.empty()) {
                surface.id = ids.make_up();
            } else {
                ids.take(item["id"]);
            }
            surface.unknown = context.unknown_keys(keys);
            surface.order = layer.order_on_top();
            layer.put(std::move(surface));
        });
    }
    return layer;
}

void write_layer(const SurfacesLayer& layer, JsonWriter& out, const WriteContext& /*context*/) {
    out.key("surfaces").begin_array(JsonWriter::Layout::line_each);
    for (const SurfacesLayer::Slot slot : layer.in_order()) write_surface(layer[slot], out);
    out.end();
}

}  // namespace scenery
