#include "renderer/formats/rasters/geo/ground_scale.h"

#include <fmt/core.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "renderer/base/text.h"
#include "renderer/formats/rasters/geo/epsg.h"
#include "renderer/formats/rasters/geo/unit_names.h"

namespace scenery {
namespace {

double eccentricity_squared(const Ellipsoid& body) {
    return body.flattening * (2 - body.flattening);
}

/// East and north.
glm::dvec2 metres_per_radian(const Ellipsoid& body, double latitude) {
    const double squash = 1 - eccentricity_squared(body) * std::sin(latitude) * std::sin(latitude);
    const double radius = body.equator_radius / std::sqrt(squash);
    return {radius * std::cos(latitude), radius * (1 - eccentricity_squared(body)) / squash};
}

/// `northing` is in radii of the map's cylinder.
double mercator_latitude(double northing, double eccentricity) {
    double latitude = 0;
    for (int i = 0; i < 8; ++i)
        latitude =
            std::atan(std::sinh(northing + eccentricity * std::atanh(eccentricity * std::sin(latitude))));
    return latitude;
}

/// East and north, where the map's own y is `northing`.
glm::dvec2 metres_per_map_unit(const MapSystem& map, double northing) {
    const double unit = map.unit.size.value_or(1);
    const Ellipsoid& body = map.ellipsoid;
    const double radius = body.equator_radius;
    const double y = northing * unit - map.false_northing;
    const double parallel = glm::radians(map.standard_parallel);
    switch (map.projection) {
        case Projection::true_to_scale: break;
        case Projection::geographic: return unit * metres_per_radian(body, y);
        case Projection::mercator: {
            const double cylinder = map.scale_factor * metres_per_radian(body, parallel).x;
            const double latitude = mercator_latitude(y / cylinder, std::sqrt(eccentricity_squared(body)));
            return glm::dvec2(unit * metres_per_radian(body, latitude).x / cylinder);
        }
        // These two draw the ellipsoid's degrees as if they were a sphere's.
        case Projection::web_mercator: {
            const double latitude = mercator_latitude(y / radius, 0);
            return unit * metres_per_radian(body, latitude) * glm::dvec2(1, std::cos(latitude)) / radius;
        }
        case Projection::equirectangular: {
            const double latitude = y / radius + glm::radians(map.origin_latitude);
            return unit * metres_per_radian(body, latitude) / (radius * glm::dvec2(std::cos(parallel), 1));
        }
    }
    return glm::dvec2(unit);
}

/// A map that fits the globe, with cells that no survey in metres has: under 0.01, or of a few minutes.
bool looks_like_degrees(const MapPlacement& placement, glm::dvec2 size) {
    const double cell = glm::length(placement.next_row);
    const auto is_on_globe = [&](glm::dvec2 point) {
        return std::abs(point.x) <= 361 && std::abs(point.y) <= 90 + cell;
    };
    const auto is_whole = [](double number) { return std::abs(number - std::round(number)) < 1e-3; };
    const bool is_minutes = cell < 1 && is_whole(cell * 120) && !is_whole(cell * 1000);
    return cell > 2.5e-5 && (cell < 0.01 || is_minutes) && is_on_globe(placement.corner) &&
           is_on_globe(placement.at(size));
}

PixelSize own_pixel_size(const RasterInfo& info) {
    const std::optional<MapPlacement>& placement = info.georeference.placement;
    if (!placement)
        return {.doubt = "the raster does not give the size of its pixels, so they are taken as 1 m"};

    PixelSize size{.doubt = info.place_doubt};
    std::optional<MapSystem> map = info.georeference.system.map;
    if (!map) {
        const bool is_degrees = looks_like_degrees(*placement, info.size);
        map = is_degrees ? epsg_map_system(4326) : MapSystem{};
        size.doubt = fmt::format(
            "no coordinate system, such as a .prj, gives the unit of the pixel size {:.6g}, "
            "so it is taken as {}",
            glm::length(placement->next_column), is_degrees ? "degrees" : "metres");
    } else if (!map->unit.size) {
        const bool is_degrees = map->projection == Projection::geographic;
        size.doubt = fmt::format("the map's unit, of {}, is not known, so it is taken as {}",
                                 quoted_briefly(map->unit.name), is_degrees ? "degrees" : "metres");
        if (is_degrees) map->unit = epsg_angle_unit(epsg_degree);
    }
    const glm::dvec2 unit = metres_per_map_unit(*map, placement->at(glm::dvec2(info.size) / 2.0).y);
    size.metres = {glm::length(placement->next_column * unit), glm::length(placement->next_row * unit)};
    return size;
}

/// Where nothing gives the heights' unit, metres are the custom of a map in metres or degrees, and of no
/// other.
std::string doubt_of_unstated_heights(const RasterInfo& info) {
    const Georeference& known = info.georeference;
    const std::optional<MapSystem>& map = known.system.map;
    if (map && map->projection != Projection::geographic && map->unit.size.value_or(1) != 1) {
        return fmt::format(
            "the map's unit is {:.7g} m, but the heights' unit is not given, so they are taken as "
            "metres (feet are 0.3048)",
            *map->unit.size);
    }
    const bool is_picture = info.kind == SampleKind::unsigned_integer && !map && !known.value_scale;
    return is_picture ? "the raster does not give the unit of its heights, so each step is taken as 1 m" : "";
}

HeightUnit own_height_unit(const RasterInfo& info) {
    const Georeference& known = info.georeference;
    std::optional<MapUnit> unit = known.system.heights;
    const bool is_depth = unit && unit->size.value_or(1) < 0;
    if (const MapUnit band = length_unit_named(known.band_unit); band.size || (!unit && !band.name.empty()))
        unit = band;

    const double metres = std::abs(unit.value_or(MapUnit{}).size.value_or(1)) * (is_depth ? -1 : 1);
    HeightUnit heights{metres * known.value_scale.value_or(1), metres * known.value_offset.value_or(0)};
    if (!unit) {
        heights.doubt = doubt_of_unstated_heights(info);
    } else if (!unit->size) {
        heights.doubt = fmt::format("the heights' unit, of {}, is not known, so they are taken as metres",
                                    quoted_briefly(unit->name));
    } else if (is_depth) {
        // Many surveys that are labelled so hold heights all the same.
        heights.doubt = "the raster's vertical system counts depths, so its values are negated";
    }
    return heights;
}

}  // namespace

PixelSize pixel_size_of(const RasterInfo& info, std::optional<double> given) {
    if (given) return {glm::dvec2(*given)};
    PixelSize size = own_pixel_size(info);
    if (!size.doubt.empty()) size.doubt += R"(; "metres_per_pixel" or --metres-per-pixel settles it)";
    return size;
}

HeightUnit height_unit_of(const RasterInfo& info, std::optional<double> given) {
    if (given) {
        const double offset = info.georeference.value_offset.value_or(0);
        if (offset == 0) return {*given};
        return {
            *given, 0,
            fmt::format(
                "the raster's own scale and its offset of {} are not applied, since a height scale is given",
                offset)};
    }
    HeightUnit unit = own_height_unit(info);
    if (!unit.doubt.empty()) unit.doubt += R"(; "height_scale" or --height-scale settles it)";
    return unit;
}

bool is_north_up(const RasterInfo& info) {
    constexpr double most_tilt = 1e-3;
    const std::optional<MapPlacement>& placement = info.georeference.placement;
    return !placement || (std::abs(placement->next_column.y) <= most_tilt * placement->next_column.x &&
                          std::abs(placement->next_row.x) <= most_tilt * -placement->next_row.y);
}

}  // namespace scenery
