#pragma once

#include <span>

#include "renderer/formats/rasters/raster.h"

namespace scenery {

/// A raster's first band as metres. Nodata, transparent pixels and numbers that are not finite are holes.
class HeightRows {
public:
    HeightRows(std::unique_ptr<Raster> raster, double metres_per_value);

    /// The next row. Throws `Error` also for a pixel in colour, and for a height past the limit.
    void read(std::span<double> heights);

    [[nodiscard]] const RasterInfo& info() const { return raster_->info(); }

private:
    void cut_transparent(const std::uint8_t* row, std::span<double> values);
    void require_grey(const std::uint8_t* row, std::span<const double> values);
    [[noreturn]] void fail_at(std::size_t x, std::string message) const;

    std::unique_ptr<Raster> raster_;
    double metres_per_value_;
    double nodata_;
    std::vector<double> other_channel_;
    int row_ = 0;
};

}  // namespace scenery
