#pragma once

#include <array>
#include <span>

#include "renderer/formats/rasters/exposure.h"
#include "renderer/formats/rasters/raster.h"

namespace scenery {

/// A photograph as RGB8, stretched to `size`: averaged by area where it is finer, and bilinear where coarser.
class PhotoRows {
public:
    /// Throws `Error` unless it has 8 or 16 bits a channel. With 16, `white` becomes 255.
    PhotoRows(std::unique_ptr<Raster> raster, glm::ivec2 size, std::uint16_t white = full_white);

    /// The next row.
    void read(std::span<Rgb> colors);

private:
    /// The source pixels that make one of ours, along one axis.
    struct Footprint {
        int first = 0;
        std::vector<float> weights;

        Footprint(int index, int count, int source_count);
    };

    void read_source_row(std::span<Rgb> colors);
    const std::vector<glm::vec3>& stretched_row(int y);

    std::unique_ptr<Raster> raster_;
    glm::ivec2 size_;
    int white_;
    std::vector<Footprint> columns_;
    std::vector<Rgb> source_row_;
    std::array<std::vector<glm::vec3>, 2> latest_rows_;  ///< Neighbouring footprints share two rows at most.
    int source_rows_read_ = 0;
    int row_ = 0;
};

}  // namespace scenery
