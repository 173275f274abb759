#include "renderer/formats/rasters/height_rows.h"

#include <fmt/core.h>

#include <cmath>

#include "renderer/formats/rasters/samples.h"

namespace scenery {
namespace {

/// Tools mark nodata with the ends of a float's range, rounded in many ways and often undeclared.
constexpr double least_marker = 1e30;

double nodata_as_stored(const RasterInfo& info) {
    const double nodata = info.nodata.value_or(no_height);
    const bool is_single = info.kind == SampleKind::floating_point && info.sample_bytes == sizeof(float);
    return is_single && std::abs(nodata) < least_marker ? static_cast<float>(nodata) : nodata;
}

}  // namespace

HeightRows::HeightRows(const RasterOpener& open, const HeightUnit& unit, const BakeProgress& progress)
    : raster_(open()),
      metres_per_value_(unit.metres_per_value),
      metres_at_zero_(unit.metres_at_zero),
      nodata_(nodata_as_stored(info())),
      voids_(info(), open, [this, progress] { progress(row_, info().size.y); }) {}

void HeightRows::read(std::span<double> heights) {
    const std::uint8_t* row = raster_->next_row();
    read_channel(row, info(), 0, heights);
    if (info().has_alpha) cut_transparent(row, heights);
    if (info().is_rgb) require_grey(row, heights);
    for (std::size_t x = 0; x < heights.size(); ++x) {
        const double value = heights[x];
        const bool is_hole = value == nodata_ || std::abs(value) >= least_marker || voids_.contains(value);
        const double metres = is_hole ? no_height : value * metres_per_value_ + metres_at_zero_;
        if (std::abs(metres) > max_height) {
            fail_at(x, fmt::format("a height of {} m is past the limit of {} m; if it means no data, set the "
                                   "raster's nodata value",
                                   metres, max_height));
        }
        heights[x] = metres;
    }
    ++row_;
}

void HeightRows::cut_transparent(const std::uint8_t* row, std::span<double> values) {
    other_channel_.resize(values.size());
    read_channel(row, info(), info().channels - 1, other_channel_);
    for (std::size_t x = 0; x < values.size(); ++x) {
        if (other_channel_[x] == 0) values[x] = no_height;
    }
}

void HeightRows::require_grey(const std::uint8_t* row, std::span<const double> values) {
    other_channel_.resize(values.size());
    for (const int channel : {1, 2}) {
        read_channel(row, info(), channel, other_channel_);
        for (std::size_t x = 0; x < values.size(); ++x) {
            if (other_channel_[x] != values[x] && !std::isnan(values[x]))
                fail_at(x, "heights must be grey, and this pixel has a colour; is this the photograph?");
        }
    }
}

void HeightRows::fail_at(std::size_t x, std::string message) const {
    throw Error(info().name, fmt::format("pixel ({}, {})", x, row_), std::move(message));
}

}  // namespace scenery
