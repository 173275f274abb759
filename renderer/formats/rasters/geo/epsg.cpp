#include "renderer/formats/rasters/geo/epsg.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numbers>
#include <span>

namespace scenery {
namespace {

struct EpsgLength {
    int code;
    double metres;
};

/// Systems from `first` to `last` that share a unit, whose code is negated for depths.
struct EpsgRun {
    int first;
    int last;
    int unit;
};

struct EpsgCylinder {
    int code;
    Projection projection;
    double scale_factor;
    double standard_parallel;
    double false_northing;
};

#include "renderer/formats/rasters/geo/epsg_table.inc"

std::optional<int> unit_in_runs(std::span<const EpsgRun> runs, int code) {
    const auto run = std::ranges::lower_bound(runs, code, {}, &EpsgRun::last);
    return run != runs.end() && run->first <= code ? std::optional(run->unit) : std::nullopt;
}

MapUnit unknown_epsg_unit(int code) {
    return {.name = fmt::format("EPSG:{}", code)};
}

}  // namespace

MapUnit epsg_length_unit(int code) {
    const auto length = std::ranges::find(epsg_lengths, code, &EpsgLength::code);
    return length == epsg_lengths.end() ? unknown_epsg_unit(code) : MapUnit{length->metres};
}

MapUnit epsg_angle_unit(int code) {
    constexpr double degree = std::numbers::pi / 180;
    switch (code) {
        case 9101: return {1};
        case 9103: return {degree / 60};
        case 9104: return {degree / 3600};
        case 9105:
        case 9106: return {0.9 * degree};
        case epsg_degree:
        case 9107:
        case 9108:
        case 9122: return {degree};
        default: return unknown_epsg_unit(code);
    }
}

MapSystem epsg_map_system(int code) {
    std::optional<int> unit = unit_in_runs(epsg_other_maps, code);
    if (!unit) unit = unit_in_runs(epsg_metric_maps, code);
    if (!unit) return {.unit = unknown_epsg_unit(code)};
    if (const MapUnit angle = epsg_angle_unit(*unit); angle.size) return {Projection::geographic, angle};

    MapSystem system{.unit = epsg_length_unit(*unit)};
    const auto cylinder = std::ranges::find(epsg_cylinders, code, &EpsgCylinder::code);
    if (cylinder == epsg_cylinders.end()) return system;
    system.projection = cylinder->projection;
    system.scale_factor = cylinder->scale_factor;
    system.standard_parallel = cylinder->standard_parallel;
    system.false_northing = cylinder->false_northing;
    return system;
}

MapUnit epsg_height_unit(int code) {
    const std::optional<int> unit = unit_in_runs(epsg_heights, code);
    if (!unit) return unknown_epsg_unit(code);
    MapUnit length = epsg_length_unit(std::abs(*unit));
    if (length.size && *unit < 0) length.size = -*length.size;
    return length;
}

}  // namespace scenery
