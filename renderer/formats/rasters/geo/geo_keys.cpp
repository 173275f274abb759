#include "renderer/formats/rasters/geo/geo_keys.h"

#include <scenery/error.h>

#include "renderer/formats/rasters/geo/epsg.h"
#include "renderer/formats/rasters/geo/wkt.h"

namespace scenery {
namespace {

enum class GeoKey : std::uint16_t {
    model_type = 1024,
    geographic_system = 2048,
    angular_unit = 2054,
    angular_unit_size = 2055,
    semi_major_axis = 2057,
    semi_minor_axis = 2058,
    inverse_flattening = 2059,
    projected_system = 3072,
    projection_method = 3075,
    linear_unit = 3076,
    linear_unit_size = 3077,
    standard_parallel = 3078,
    origin_latitude = 3081,
    false_northing = 3083,
    centre_latitude = 3089,
    scale_factor = 3092,
    vertical_system = 4096,
    vertical_unit = 4099,
};

std::optional<double> geo_number(const GeoKeyTags& tags, GeoKey key) {
    constexpr std::uint16_t doubles_tag = 34736;
    const std::span<const std::uint16_t> keys = tags.directory;
    // After a header, four numbers a key: its id, the tag that holds its value or 0, a count, and the value
    // or its index.
    for (std::size_t i = 4; i + 4 <= keys.size(); i += 4) {
        if (keys[i] != static_cast<std::uint16_t>(key)) continue;
        if (keys[i + 1] == 0) return keys[i + 3];
        if (keys[i + 1] == doubles_tag && keys[i + 3] < tags.doubles.size()) return tags.doubles[keys[i + 3]];
    }
    return std::nullopt;
}

/// Nothing also for "undefined" and "user-defined".
std::optional<int> geo_code(const GeoKeyTags& tags, GeoKey key) {
    constexpr int user_defined = 32767;
    const double code = geo_number(tags, key).value_or(0);
    return code >= 1 && code <= UINT16_MAX && code != user_defined ? std::optional(static_cast<int>(code))
                                                                   : std::nullopt;
}

Ellipsoid keyed_ellipsoid(const GeoKeyTags& tags) {
    const std::optional<double> radius = geo_number(tags, GeoKey::semi_major_axis);
    if (!radius) return {};
    if (const auto inverse = geo_number(tags, GeoKey::inverse_flattening); inverse > 1.0)
        return {*radius, 1 / *inverse};
    return {*radius, 1 - geo_number(tags, GeoKey::semi_minor_axis).value_or(*radius) / *radius};
}

MapSystem keyed_geographic_system(const GeoKeyTags& tags) {
    MapSystem system = epsg_map_system(geo_code(tags, GeoKey::geographic_system).value_or(0));
    if (system.projection != Projection::geographic)
        system = {Projection::geographic, epsg_angle_unit(epsg_degree)};
    system.ellipsoid = keyed_ellipsoid(tags);
    if (const auto unit = geo_code(tags, GeoKey::angular_unit)) {
        system.unit = epsg_angle_unit(*unit);
    } else if (const auto size = geo_number(tags, GeoKey::angular_unit_size)) {
        system.unit = {size};
    }
    return system;
}

/// Nothing if the keys give neither a system nor a unit.
std::optional<MapSystem> keyed_projected_system(const GeoKeyTags& tags) {
    const std::optional<int> code = geo_code(tags, GeoKey::projected_system);
    MapSystem system = code ? epsg_map_system(*code) : MapSystem{};
    system.ellipsoid = keyed_ellipsoid(tags);
    if (const auto size = geo_number(tags, GeoKey::linear_unit_size)) {
        system.unit = {size};
    } else if (const auto unit = geo_code(tags, GeoKey::linear_unit)) {
        system.unit = epsg_length_unit(*unit);
    } else if (!code) {
        return std::nullopt;
    }

    constexpr int mercator = 7;
    constexpr int equirectangular = 17;
    const std::optional<int> method = geo_code(tags, GeoKey::projection_method);
    if (system.projection != Projection::true_to_scale || (method != mercator && method != equirectangular))
        return system;
    const double origin = geo_number(tags, GeoKey::origin_latitude).value_or(0);
    system.projection = method == mercator ? Projection::mercator : Projection::equirectangular;
    system.scale_factor = geo_number(tags, GeoKey::scale_factor).value_or(1);
    system.standard_parallel =
        geo_number(tags, GeoKey::standard_parallel).value_or(method == mercator ? origin : 0);
    system.origin_latitude = geo_number(tags, GeoKey::centre_latitude).value_or(origin);
    system.false_northing =
        geo_number(tags, GeoKey::false_northing).value_or(0) * system.unit.size.value_or(1);
    return system;
}

std::optional<MapUnit> keyed_height_unit(const GeoKeyTags& tags) {
    const std::optional<int> code = geo_code(tags, GeoKey::vertical_system);
    const std::optional<MapUnit> of_system = code ? std::optional(epsg_height_unit(*code)) : std::nullopt;
    if (const auto own = geo_code(tags, GeoKey::vertical_unit)) {
        MapUnit unit = epsg_length_unit(*own);
        if (unit.size && of_system && of_system->size.value_or(1) < 0) unit.size = -*unit.size;
        return unit;
    }
    // GeoTIFF 1.0 names a datum or an ellipsoid here, which has no unit.
    const bool is_datum = code >= 5001 && code <= 5106 && !of_system->size;
    return is_datum ? std::nullopt : of_system;
}

/// ArcGIS and GDAL put what the keys cannot say into a citation, as well-known text.
ReferenceSystem cited_system(std::string_view text) {
    constexpr std::string_view mark = "ESRI PE String = ";
    const std::size_t start = text.find(mark);
    if (start == std::string_view::npos) return {};
    text.remove_prefix(start + mark.size());
    try {
        return parse_wkt(text.substr(0, text.find('|')), "");
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

ReferenceSystem read_geo_keys(const GeoKeyTags& tags) {
    constexpr int geographic_model = 2;
    const std::optional<int> model = geo_code(tags, GeoKey::model_type);
    ReferenceSystem system = cited_system(tags.text);
    if (model || !system.map) {
        const auto keyed =
            model == geographic_model ? keyed_geographic_system(tags) : keyed_projected_system(tags);
        if (keyed && (keyed->unit.size || !system.map)) system.map = keyed;
    }
    if (!model && !system.map && geo_number(tags, GeoKey::geographic_system))
        system.map = keyed_geographic_system(tags);
    if (const std::optional<MapUnit> heights = keyed_height_unit(tags)) system.heights = heights;
    return system;
}

}  // namespace scenery
