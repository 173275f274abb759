#include "renderer/formats/rasters/geotiff_tags.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>

#include "renderer/base/text.h"
#include "renderer/formats/rasters/geo/epsg.h"
#include "renderer/formats/rasters/geo/gdal_xml.h"
#include "renderer/formats/rasters/geo/geo_keys.h"
#include "renderer/formats/rasters/words.h"

namespace scenery {
namespace {

constexpr std::uint32_t pixel_scale_tag = 33550;
constexpr std::uint32_t tie_points_tag = 33922;
constexpr std::uint32_t transformation_tag = 34264;
constexpr std::uint32_t geo_keys_tag = 34735;
constexpr std::uint32_t geo_doubles_tag = 34736;
constexpr std::uint32_t geo_text_tag = 34737;
constexpr std::uint32_t gdal_metadata_tag = 42112;
constexpr std::uint32_t gdal_nodata_tag = 42113;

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

/// Beside a vertical system, the tags that place the pixels place their values too.
void read_vertical_placement(TIFF* tiff, Georeference& georeference) {
    const auto scale = tag_values<double>(tiff, pixel_scale_tag, TIFF_DOUBLE);
    const auto tie = tag_values<double>(tiff, tie_points_tag, TIFF_DOUBLE);
    if (!georeference.system.heights || scale.size() < 3 || tie.size() < 6 || scale[2] == 0) return;
    const double offset = tie[5] - tie[2] * scale[2];
    if (!std::isfinite(offset)) return;
    georeference.value_scale = scale[2];
    georeference.value_offset = offset;
}

std::optional<double> read_nodata(TIFF* tiff, const RasterInfo& info) {
    const std::string_view text = tag_text(tiff, gdal_nodata_tag);
    const std::optional<double> value = parse_decimal(text);
    if (!value && text.find_first_not_of(' ') != std::string_view::npos)
        throw Error(info.name, "", fmt::format("the nodata value {} is not a number", quoted_briefly(text)));
    return value;
}

}  // namespace

void read_geotiff_tags(TIFF* tiff, RasterInfo& info) {
    info.nodata = read_nodata(tiff, info);
    Georeference& georeference = info.georeference;
    georeference.placement = read_map_placement(tiff);
    georeference.system =
        read_geo_keys({tag_values<std::uint16_t>(tiff, geo_keys_tag, TIFF_SHORT),
                       tag_values<double>(tiff, geo_doubles_tag, TIFF_DOUBLE), tag_text(tiff, geo_text_tag)});
    // A pixel scale with no tie point is on no map. It is how a made-up terrain gives its size in metres.
    const auto has = [&](std::uint32_t tag) { return !tag_values<double>(tiff, tag, TIFF_DOUBLE).empty(); };
    if (!georeference.system.map && has(pixel_scale_tag) && !has(tie_points_tag))
        georeference.system.map = MapSystem{.unit = epsg_length_unit(epsg_metre)};
    read_vertical_placement(tiff, georeference);
    try {
        if (const std::string_view text = tag_text(tiff, gdal_metadata_tag); !text.empty())
            read_gdal_metadata(text, "", georeference);
    } catch (const Error& error) {
        info.warnings.push_back("the unit and scale in GDAL's metadata are not used: " +
                                error.diagnostic().message);
    }
}

}  // namespace scenery
