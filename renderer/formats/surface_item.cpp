#include "renderer/formats/surface_item.h"

#include <utility>

#include "materials/color.h"

namespace scenery {
namespace {

constexpr std::array<std::string_view, 2> kind_names{"wall", "background"};

}  // namespace

void read_content(KeyReader& read, std::span<const ImageFinish> finishes, SurfaceItem& surface) {
    read.required("finish", surface.finish, [&](const JsonNode& node) {
        std::optional<Finish> finish = resolve_finish(node.string(), finishes);
        if (!finish) node.fail(no_such_finish(node.string(), finishes));
        return std::move(finish->name);
    });
    read.clearable("tint", surface.tint, &JsonNode::color);
    read.clearable("kind", surface.kind,
                   [](const JsonNode& node) { return static_cast<Kind>(node.choice(kind_names)); });
    read.required("size", surface.size, &JsonNode::point);
    read.optional("motif_origin_offset", surface.motif_origin_offset, &JsonNode::point);
    read.optional("cut_offset", surface.cut_offset, &JsonNode::point);
}

void write_style(const SurfaceItem& surface, JsonWriter& out) {
    out.key("finish").string(surface.finish);
    if (surface.tint) out.key("tint").string(to_hex(*surface.tint));
    if (surface.kind) out.key("kind").string(name_of(*surface.kind));
}

void write_extent(const SurfaceItem& surface, JsonWriter& out) {
    out.key("size").point(surface.size);
}

void write_details(const SurfaceItem& surface, JsonWriter& out) {
    if (surface.motif_origin_offset != glm::dvec2(0))
        out.key("motif_origin_offset").point(surface.motif_origin_offset);
    if (surface.cut_offset != glm::dvec2(0)) out.key("cut_offset").point(surface.cut_offset);
}

}  // namespace scenery
