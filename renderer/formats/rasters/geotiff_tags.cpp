#include "renderer/formats/rasters/geotiff_tags.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <glm/geometric.hpp>
#include <numbers>
#include <span>

#include "renderer/formats/json_node.h"

namespace scenery {
namespace {

constexpr std::uint32_t pixel_scale_tag = 33550;
constexpr std::uint32_t tie_points_tag = 33922;
constexpr std::uint32_t transformation_tag = 34264;
constexpr std::uint32_t geo_keys_tag = 34735;
constexpr std::uint32_t geo_doubles_tag = 34736;
constexpr std::uint32_t gdal_metadata_tag = 42112;
constexpr std::uint32_t gdal_nodata_tag = 42113;

constexpr int model_type_key = 1024;
constexpr int angular_units_key = 2054;
constexpr int linear_units_key = 3076;
constexpr int linear_unit_size_key = 3077;

/// Empty if the tag is absent or of another type. How it is passed depends on whether libtiff, or other code
/// in the process, knows the tag.
template <typename Value>
std::span<const Value> tag_values(TIFF* tiff, std::uint32_t tag, TIFFDataType type) {
    const TIFFField* field = TIFFFindField(tiff, tag, TIFF_ANY);
    if (!field || TIFFFieldDataType(field) != type) return {};
    const auto counted = [&](auto count) {
        Value* values = nullptr;
        const bool found = TIFFGetField(tiff, tag, &count, &values) == 1 && values;
        return std::span<const Value>(values, found ? count : 0);
    };
    if (TIFFFieldPassCount(field) != 0)
        return TIFFFieldReadCount(field) == TIFF_VARIABLE2 ? counted(std::uint32_t{})
                                                           : counted(std::uint16_t{});
    if constexpr (std::is_same_v<Value, char>) {
        char* text = nullptr;
        if (TIFFGetField(tiff, tag, &text) == 1 && text) return {text, std::strlen(text)};
    }
    return {};
}

std::string_view tag_text(TIFF* tiff, std::uint32_t tag) {
    const std::span<const char> text = tag_values<char>(tiff, tag, TIFF_ASCII);
    return {text.begin(), std::ranges::find(text, '\0')};
}

std::optional<double> geo_key(TIFF* tiff, int id) {
    const auto keys = tag_values<std::uint16_t>(tiff, geo_keys_tag, TIFF_SHORT);
    const auto doubles = tag_values<double>(tiff, geo_doubles_tag, TIFF_DOUBLE);
    // After a header, four numbers a key: its id, the tag that holds its value or 0, a count, and the value
    // or its index.
    for (std::size_t i = 4; i + 4 <= keys.size(); i += 4) {
        if (keys[i] != id) continue;
        if (keys[i + 1] == 0) return keys[i + 3];
        if (keys[i + 1] == geo_doubles_tag && keys[i + 3] < doubles.size()) return doubles[keys[i + 3]];
    }
    return std::nullopt;
}

/// From pixels to the map's own units, in which y points north.
struct MapPlacement {
    glm::dvec2 corner{0};
    glm::dvec2 next_column{0};
    glm::dvec2 next_row{0};
};

std::optional<MapPlacement> read_map_placement(TIFF* tiff) {
    if (const auto scale = tag_values<double>(tiff, pixel_scale_tag, TIFF_DOUBLE); scale.size() >= 2) {
        MapPlacement placement{{0, 0}, {scale[0], 0}, {0, -std::abs(scale[1])}};
        if (const auto tie = tag_values<double>(tiff, tie_points_tag, TIFF_DOUBLE); tie.size() >= 6) {
            placement.corner =
                glm::dvec2(tie[3], tie[4]) - tie[0] * placement.next_column - tie[1] * placement.next_row;
        }
        return placement;
    }
    if (const auto matrix = tag_values<double>(tiff, transformation_tag, TIFF_DOUBLE); matrix.size() >= 8)
        return MapPlacement{{matrix[3], matrix[7]}, {matrix[0], matrix[4]}, {matrix[1], matrix[5]}};
    return std::nullopt;
}

/// East and north, on the WGS 84 ellipsoid.
glm::dvec2 metres_per_radian(double latitude) {
    constexpr double equator_radius = 6'378'137;
    constexpr double eccentricity_squared = 0.00669437999014;
    const double squash = 1 - eccentricity_squared * std::sin(latitude) * std::sin(latitude);
    const double radius = equator_radius / std::sqrt(squash);
    return {radius * std::cos(latitude), radius * (1 - eccentricity_squared) / squash};
}

/// The numbers are EPSG's codes for units.
glm::dvec2 metres_per_map_unit(TIFF* tiff, glm::dvec2 middle, RasterInfo& info) {
    if (geo_key(tiff, model_type_key) == 2) {
        const double unit = geo_key(tiff, angular_units_key).value_or(9102);
        const double radians = unit == 9101 ? 1 : std::numbers::pi / (unit == 9105 ? 200 : 180);
        return metres_per_radian(middle.y * radians) * radians;
    }
    if (const std::optional<double> size = geo_key(tiff, linear_unit_size_key)) return glm::dvec2(*size);
    const double unit = geo_key(tiff, linear_units_key).value_or(9001);
    if (unit == 9002) return glm::dvec2(0.3048);
    if (unit == 9003) return glm::dvec2(1200.0 / 3937);
    if (unit == 9036) return glm::dvec2(1000);
    if (unit != 9001) info.warnings.push_back(fmt::format("the map unit EPSG:{} is taken as a metre", unit));
    return glm::dvec2(1);
}

std::optional<double> read_nodata(TIFF* tiff, const RasterInfo& info) {
    std::string_view text = tag_text(tiff, gdal_nodata_tag);
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    if (text.empty()) return std::nullopt;
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size())
        throw Error(info.name, "", fmt::format("the nodata value {} is not a number", quoted_briefly(text)));
    // A value too large for a double marks samples that are holes anyway.
    return error == std::errc{} ? std::optional(value) : std::nullopt;
}

}  // namespace

void read_geotiff_tags(TIFF* tiff, RasterInfo& info) {
    info.nodata = read_nodata(tiff, info);
    if (tag_text(tiff, gdal_metadata_tag).find("role=\"scale\"") != std::string_view::npos) {
        info.warnings.emplace_back(
            "the raster's own value scale and offset are not applied; see gdal_translate -unscale");
    }
    const std::optional<MapPlacement> placement = read_map_placement(tiff);
    if (!placement) return;

    const auto& [corner, next_column, next_row] = *placement;
    const glm::dvec2 half = glm::dvec2(info.size) / 2.0;
    const glm::dvec2 unit =
        metres_per_map_unit(tiff, corner + half.x * next_column + half.y * next_row, info);
    info.metres_per_pixel = {glm::length(next_column * unit), glm::length(next_row * unit)};
    constexpr double most_tilt = 1e-3;
    if (std::abs(next_column.y) > most_tilt * next_column.x ||
        std::abs(next_row.x) > most_tilt * -next_row.y) {
        info.warnings.emplace_back(
            "the raster is rotated or flipped, and is drawn as stored; gdalwarp turns it north up");
    }
}

}  // namespace scenery
