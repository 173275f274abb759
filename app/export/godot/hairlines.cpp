#include "app/export/godot/hairlines.h"

#include <glm/geometric.hpp>
#include <limits>

#include "app/export/godot/coats.h"

namespace scenery {
namespace {

// In pixels.
constexpr double thickest_hairline = 1;
constexpr double most_hairline_pixels = 512 * 512;

/// On the whole: a strip's width, or a disc's radius.
double thickness_of(const Coat& coat) {
    double twice_area = 0;
    double length = 0;
    for (const CoatPiece& piece : coat) {
        const Ring& ring = piece.points;
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const glm::dvec2 next = ring[(at + 1) % ring.size()];
            twice_area += cross(ring[at] - ring[0], next - ring[0]);
            length += glm::distance(ring[at], next);
        }
    }
    return length > 0 ? std::abs(twice_area) / length : std::numeric_limits<double>::infinity();
}

}  // namespace

bool is_hairline(const SurfaceItem& surface, double zoom) {
    const std::optional<Rect> bounds = own_bounds(surface);
    bool is_flat = true;
    for_each_finish_name(surface, [&](const std::string& name) { is_flat = is_flat && name == "paint"; });
    if (!is_flat || !bounds || bounds->area() * zoom * zoom > most_hairline_pixels) return false;
    const auto is_thin = [&](double thickness) { return thickness * zoom < thickest_hairline; };
    if (std::ranges::any_of(surface.shaping->trims, is_thin, &TrimBand::width)) return true;
    SurfaceItem fill = surface;
    fill.shaping.edit().trims.clear();
    return is_thin(thickness_of(coats_of(fill, thickest_hairline / zoom / 10).front()));
}

}  // namespace scenery
