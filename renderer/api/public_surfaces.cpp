#include "renderer/api/public_surfaces.h"

#include <utility>

#include "renderer/base/text.h"
#include "renderer/formats/properties.h"
#include "renderer/geometry/path_data.h"
#include "renderer/operations/validation.h"

namespace scenery {
namespace {

std::optional<Gradient> public_gradient(const std::optional<ColorGradient>& held) {
    if (!held) return std::nullopt;
    Gradient shown{held->type,   to_vec2(held->from), to_vec2(held->to),    {},
                   held->spread, held->aspect,        to_vec2(held->focus), held->premultiplied};
    for (const auto& [offset, color] : held->stops) shown.stops.push_back({offset, color});
    return shown;
}

std::optional<ColorGradient> held_gradient(const std::optional<Gradient>& shown,
                                           const std::optional<ColorGradient>& before) {
    if (!shown) return std::nullopt;
    ColorGradient held{shown->type,   to_glm(shown->from), to_glm(shown->to),    {},
                       shown->spread, shown->aspect,       to_glm(shown->focus), shown->premultiplied};
    for (const auto& [offset, color] : shown->stops) held.stops.push_back({offset, color});
    if (before) held.unknown = before->unknown;
    return held;
}

Trim public_trim(const TrimBand& trim) {
    const auto facing =
        trim.facing ? std::optional(FacingRange{trim.facing->x, trim.facing->y}) : std::nullopt;
    return {trim.finish,
            trim.tint,
            trim.width,
            trim.align,
            facing,
            trim.follow,
            trim.join,
            trim.cap,
            trim.pattern_scale,
            trim.miter_limit,
            trim.dashes,
            trim.dash_offset,
            public_gradient(trim.gradient)};
}

TrimBand held_trim(const Trim& trim, const TrimBand& before) {
    const auto facing =
        trim.facing ? std::optional(glm::dvec2(trim.facing->from, trim.facing->to)) : std::nullopt;
    return {trim.finish,
            trim.tint,
            trim.width,
            trim.align,
            facing,
            trim.follow,
            trim.join,
            trim.cap,
            trim.pattern_scale,
            trim.miter_limit,
            trim.dashes,
            trim.dash_offset,
            held_gradient(trim.gradient, before.gradient),
            before.unknown};
}

}  // namespace

Surface public_surface(const Item& item) {
    const SurfaceItem& surface = *item.surface();
    return {item.id,
            surface.finish.empty() ? std::string(no_finish_name) : surface.finish,
            surface.tint,
            surface.kind,
            to_vec2(item.placement.position),
            to_vec2(surface.rect().size()),
            item.placement.rotation,
            to_vec2(surface.motif_origin_offset),
            to_vec2(surface.cut_offset)};
}

SurfaceShape public_shape(const Item& item) {
    const Shaping& shaping = *item.surface()->shaping;
    SurfaceShape shape{.shape = shaping.shape,
                       .radius = shaping.radius,
                       .fill_rule = shaping.fill_rule,
                       .pattern_scale = shaping.pattern_scale,
                       .pattern_rotation = shaping.pattern_rotation,
                       .vary = shaping.vary};
    if (shaping.path) shape.path = to_path_data(*shaping.path);
    shape.gradient = public_gradient(shaping.gradient);
    shape.trims = public_trims(shaping.trims);
    return shape;
}

std::vector<Trim> public_trims(std::span<const TrimBand> trims) {
    std::vector<Trim> shown(trims.size());
    std::ranges::transform(trims, shown.begin(), public_trim);
    return shown;
}

std::vector<TrimBand> held_trims(std::span<const Trim> trims, std::span<const TrimBand> before) {
    std::vector<TrimBand> held;
    held.reserve(trims.size());
    for (std::size_t index = 0; index < trims.size(); ++index)
        held.push_back(held_trim(trims[index], index < before.size() ? before[index] : TrimBand()));
    return held;
}

void assign_settings(Item& item, const ItemSettings& settings) {
    item.id = settings.id;
    item.placement = {to_glm(settings.position), settings.rotation, to_glm(settings.scale), settings.skew};
    item.visible = settings.visible;
    item.locked = settings.locked;
    item.opacity = settings.opacity;
    ItemNotes notes{settings.name, to_property_list(settings.properties, item.notes->properties),
                    item.notes->unknown, settings.body};
    if (notes != *item.notes) item.notes.edit() = std::move(notes);
}

void assign_finish(Item& item, std::string finish, const Document& document) {
    const std::span<const OwnFinish> finishes = document.settings.finishes;
    if (finish.empty()) throw Error("", describe(item), no_such_finish("", finishes));
    const bool is_none = same_name(finish, no_finish_name) && !find_own_finish(no_finish_name, finishes);
    item.paint()->finish = is_none ? std::string() : std::move(finish);
}

void assign_surface(Item& item, Surface surface, const Document& document) {
    item.id = std::move(surface.id);
    assign_finish(item, std::move(surface.finish), document);
    item.placement.position = to_glm(surface.position);
    item.placement.rotation = surface.rotation;
    SurfaceItem& held = *item.surface();
    held.tint = surface.tint;
    held.kind = surface.kind;
    if (!held.shaping->path) held.size = to_glm(surface.size);
    held.motif_origin_offset = to_glm(surface.motif_origin_offset);
    held.cut_offset = to_glm(surface.cut_offset);
}

void assign_shape(Item& item, const SurfaceShape& shape) {
    SurfaceItem& surface = *item.surface();
    const Shaping& before = *surface.shaping;
    Shaping shaping{.shape = shape.shape,
                    .radius = shape.radius,
                    .fill_rule = shape.fill_rule,
                    .pattern_scale = shape.pattern_scale,
                    .pattern_rotation = shape.pattern_rotation,
                    .vary = shape.vary};
    shaping.gradient = held_gradient(shape.gradient, before.gradient);
    shaping.trims = held_trims(shape.trims, before.trims);
    surface.size = surface.rect().size();
    if (shaping != before) surface.shaping.edit() = std::move(shaping);
    if (shape.path) surface.set_path(parse_path_of(describe(item), *shape.path));
}

Outline parse_path_of(const std::string& subject, std::string_view path) {
    try {
        return parse_path_data(path);
    } catch (const Error& error) {
        throw Error("", subject, "bad path data " + error.diagnostic().message);
    }
}

}  // namespace scenery
