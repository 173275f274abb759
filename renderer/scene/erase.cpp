#include "renderer/scene/erase.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>
#include <cmath>

#include "renderer/geometry/limits.h"

namespace scenery {

std::string_view id_stem(std::string_view id) {
    const std::size_t last = id.find_last_not_of("0123456789");
    return last != std::string_view::npos && last > 0 && id[last] == '-' ? id.substr(0, last) : id;
}

std::optional<Rect> cut_of(const Surface& surface, const Rect& area) {
    Rect cut = area.moved(-to_glm(surface.position));
    if (surface.rotation != 0) {
        const glm::dvec2 center = Transform::of({0, 0}, -surface.rotation).direction(cut.center());
        cut = {center - area.size() / 2.0, center + area.size() / 2.0};
    }
    const glm::dvec2 size = to_glm(surface.size);
    cut = cut.clipped({{0, 0}, size});
    if (cut.empty()) return std::nullopt;
    for (const int axis : {0, 1}) {
        const bool only_grazes = cut.size()[axis] < std::min(sliver_width, size[axis] / 2);
        if (only_grazes) return std::nullopt;
        if (cut.min[axis] < sliver_width) cut.min[axis] = 0;
        if (cut.max[axis] > size[axis] - sliver_width) cut.max[axis] = size[axis];
    }
    return cut;
}

std::vector<Rect> remainder_of(glm::dvec2 size, const Rect& cut) {
    std::vector<Rect> parts{{{0, 0}, {size.x, cut.min.y}},
                            {{0, cut.min.y}, {cut.min.x, cut.max.y}},
                            {{cut.max.x, cut.min.y}, {size.x, cut.max.y}},
                            {{0, cut.max.y}, size}};
    std::erase_if(parts, [](const Rect& part) { return part.empty(); });
    return parts;
}

PlacedSurface fragment_of(const PlacedSurface& surface, const Rect& part) {
    const glm::dvec2 turned = frame_of(surface).direction(part.min);
    PlacedSurface fragment = surface;
    fragment.position = to_vec2(to_glm(surface.position) + turned);
    fragment.size = to_vec2(part.size());
    fragment.cut_offset = to_vec2(to_glm(surface.cut_offset) + (part.min - turned));
    return fragment;
}

bool fragment_within_limits(const Surface& fragment) {
    return std::max({std::abs(fragment.position.x), std::abs(fragment.position.y), fragment.size.x,
                     fragment.size.y, std::abs(fragment.cut_offset.x), std::abs(fragment.cut_offset.y)}) <=
           max_coordinate;
}

std::vector<SurfacesLayer::Slot> within_reach(const SurfacesLayer& layer, const Rect& area) {
    const double radius = std::hypot(area.size().x, area.size().y) / 2;
    return layer.overlapping(Rect{area.center(), area.center()}.grown(radius));
}

std::vector<Edit> erase_edits_in_layer(const Document& document, std::size_t layer, const Rect& area,
                                       std::uint64_t& next_id) {
    const auto& surfaces = std::get<SurfacesLayer>(document.layers[layer].content);
    std::uint64_t next_serial = surfaces.next_serial();
    std::vector<Edit> edits;
    for (const SurfacesLayer::Slot slot : within_reach(surfaces, area)) {
        const PlacedSurface& surface = surfaces[slot];
        const std::optional<Rect> cut = cut_of(surface, area);
        if (!cut) continue;
        const std::vector<Rect> parts = remainder_of(to_glm(surface.size), *cut);
        if (parts.empty()) edits.emplace_back(RemoveSurface{layer, surface.id});
        for (const Rect& part : parts) {
            PlacedSurface fragment = fragment_of(surface, part);
            if (!fragment_within_limits(fragment))
                throw Error(
                    "", "",
                    fmt::format("the cut would leave a piece of \"{}\" past the coordinate limit of {:g}",
                                surface.id, max_coordinate));
            if (&part != &parts.front()) {
                fragment.id = unused_id(document, id_stem(surface.id), next_id);
                fragment.order.serial = next_serial++;
            }
            edits.emplace_back(PutSurface{layer, std::move(fragment)});
        }
    }
    return edits;
}

std::vector<Edit> erase_edits(const Document& document, const Rect& area, glm::dvec2 camera_center,
                              std::uint64_t& next_id) {
    std::vector<Edit> edits;
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const auto& [settings, content] = document.layers[index];
        if (!settings.visible || settings.locked || !std::holds_alternative<SurfacesLayer>(content)) continue;
        const Rect in_layer = area.moved((settings.parallax - 1.0) * camera_center);
        std::ranges::move(erase_edits_in_layer(document, index, in_layer, next_id),
                          std::back_inserter(edits));
    }
    return edits;
}

}  // namespace scenery
