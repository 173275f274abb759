#include "renderer/formats/surface_item.h"

#include <utility>

#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/formats/shaping.h"
#include "renderer/geometry/path_data.h"

namespace scenery {
namespace {

constexpr std::array<std::string_view, 2> kind_names{"wall", "background"};

/// Of the two, the one that is given takes the other's place.
void read_size_or_path(KeyReader& read, const std::string& id, SurfaceItem& surface) {
    const std::optional<JsonNode> path = read.find("path");
    const std::optional<JsonNode> size = read.find("size");
    if (path && size) size->fail(R"(a surface has "size" or "path", not both)");
    if (path) {
        surface.set_path(read_path(*path, id));
    } else if (size || !surface.shaping->path) {
        read.required("size", surface.size, &JsonNode::point);
        if (surface.shaping->path) surface.shaping.edit().path.reset();
    }
}

void read_version_2_shape(KeyReader& read, const std::string& id, SurfaceItem& surface) {
    read_size_or_path(read, id, surface);
    Shaping shaping = *surface.shaping;
    read_shape(read, shaping);
    if (shaping.path && (shaping.shape != BoxShape::rectangle || shaping.radius != 0)) {
        read.find(shaping.radius != 0 ? "radius" : "shape")
            ->fail(R"(this goes with "size", and not with "path")");
    }
    if (shaping != *surface.shaping) surface.shaping.edit() = std::move(shaping);
}

void read_version_2_decoration(KeyReader& read, const ItemContext& item, SurfaceItem& surface) {
    Shaping shaping = *surface.shaping;
    read_decoration(read, item.file, item.finishes, shaping);
    if (const auto gradient = read.find("gradient");
        gradient && surface.finish != "paint" && !item.file.saving())
        item.file.report(
            gradient->diagnostic(Severity::warning, R"(a gradient shows only on the finish "paint")"));
    if (shaping != *surface.shaping) surface.shaping.edit() = std::move(shaping);
}

}  // namespace

void read_paint(KeyReader& read, const ItemContext& item, SurfaceItem& surface) {
    const bool is_version_1 = item.file.version < 2;
    const auto read_finish = [&](const JsonNode& node) {
        const bool is_none = !is_version_1 && same_name(node.string(), no_finish_name) &&
                             !find_own_finish(no_finish_name, item.finishes);
        return is_none ? std::string() : read_finish_name(node, item.finishes);
    };
    if (surface.finish.empty()) {
        read.required("finish", surface.finish, read_finish);
    } else {
        read.optional("finish", surface.finish, read_finish);
    }
    read.clearable("tint", surface.tint, &JsonNode::color);
    read.clearable("kind", surface.kind, one_of<Kind>(kind_names));
    read.optional("motif_origin_offset", surface.motif_origin_offset, &JsonNode::point);
    read.optional("cut_offset", surface.cut_offset, &JsonNode::point);
    if (!is_version_1) read_version_2_decoration(read, item, surface);
}

void read_content(KeyReader& read, const ItemContext& item, SurfaceItem& surface) {
    read_paint(read, item, surface);
    if (item.file.version < 2) {
        read.required("size", surface.size, &JsonNode::point);
    } else {
        read_version_2_shape(read, item.id, surface);
    }
}

void write_style(const SurfaceItem& surface, JsonWriter& out, const WriteContext& /*context*/) {
    out.key("finish").string(surface.finish.empty() ? no_finish_name : surface.finish);
    if (surface.tint) out.key("tint").string(to_hex(*surface.tint));
    if (surface.kind) out.key("kind").string(name_of(*surface.kind));
}

void write_extent(const SurfaceItem& surface, JsonWriter& out) {
    if (const std::optional<Outline>& path = surface.shaping->path) {
        out.key("path").string(to_path_data(*path));
    } else {
        out.key("size").point(surface.size);
    }
    write_shape(*surface.shaping, out);
}

void write_details(const SurfaceItem& surface, JsonWriter& out, const WriteContext& /*context*/) {
    if (surface.motif_origin_offset != glm::dvec2(0))
        out.key("motif_origin_offset").point(surface.motif_origin_offset);
    if (surface.cut_offset != glm::dvec2(0)) out.key("cut_offset").point(surface.cut_offset);
    write_decoration(*surface.shaping, out);
}

}  // namespace scenery
