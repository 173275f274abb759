#pragma once

#include <span>

#include "renderer/formats/rasters/geo/ground_scale.h"
#include "renderer/formats/rasters/raster.h"
#include "renderer/formats/rasters/undeclared_voids.h"
#include "renderer/terrain/bake.h"

namespace scenery {

/// A raster's first band as metres. Nodata, undeclared voids, transparent pixels and numbers that are not
/// finite are holes.
class HeightRows {
public:
    /// `progress` is called only while reading ahead to judge a void, so that it can cancel that too.
    HeightRows(const RasterOpener& open, const HeightUnit& unit, const BakeProgress& progress);
    HeightRows(const HeightRows&) = delete;
    HeightRows& operator=(const HeightRows&) = delete;

    /// The next row. Throws `Error` also for a pixel in colour, and for a height past the limit.
    void read(std::span<double> heights);

    [[nodiscard]] const RasterInfo& info() const { return raster_->info(); }

private:
    void cut_transparent(const std::uint8_t* row, std::span<double> values);
    void require_grey(const std::uint8_t* row, std::span<const double> values);
    [[noreturn]] void fail_at(std::size_t x, std::string message) const;

    std::unique_ptr<Raster> raster_;
    double metres_per_value_;
    double metres_at_zero_;
    double nodata_;
    UndeclaredVoids voids_;
    std::vector<double> other_channel_;
    int row_ = 0;
};

}  // namespace scenery
