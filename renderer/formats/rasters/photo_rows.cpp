#include "renderer/formats/rasters/photo_rows.h"

#include <algorithm>
#include <cmath>

namespace scenery {

PhotoRows::Footprint::Footprint(int index, int count, int source_count) {
    const double ratio = static_cast<double>(source_count) / count;
    // A box one source pixel wide gives bilinear weights.
    const double reach = std::max(ratio, 1.0) / 2;
    const double start = std::max((index + 0.5) * ratio - reach, 0.0);
    const double end = std::min<double>((index + 0.5) * ratio + reach, source_count);
    first = static_cast<int>(start);
    for (int pixel = first; pixel < end; ++pixel) {
        const double overlap = std::min(pixel + 1.0, end) - std::max<double>(pixel, start);
        weights.push_back(static_cast<float>(overlap / (end - start)));
    }
}

PhotoRows::PhotoRows(std::unique_ptr<Raster> raster, glm::ivec2 size, std::uint16_t white)
    : raster_(std::move(raster)), size_(size), white_(white) {
    const RasterInfo& info = raster_->info();
    // Reflectances come signed, but so do heights, which have one band.
    const bool is_reflectance =
        info.kind == SampleKind::signed_integer && info.sample_bytes == 2 && info.color_channels() == 3;
    if (!is_reflectance && (info.kind != SampleKind::unsigned_integer || info.sample_bytes > 2))
        raster_->fail("a photograph must have unsigned integers of 8 or 16 bits; are these the heights?");
    if (info.size == size) return;
    for (int x = 0; x < size.x; ++x) columns_.emplace_back(x, size.x, info.size.x);
    source_row_.resize(info.size.x);
}

void PhotoRows::read(std::span<Rgb> colors) {
    if (columns_.empty()) return read_source_row(colors);
    const Footprint rows(row_++, size_.y, raster_->info().size.y);
    std::vector<glm::vec3> sums(colors.size(), glm::vec3(0.5F));
    for (std::size_t i = 0; i < rows.weights.size(); ++i) {
        const std::vector<glm::vec3>& row = stretched_row(rows.first + static_cast<int>(i));
        for (std::size_t x = 0; x < sums.size(); ++x) sums[x] += rows.weights[i] * row[x];
    }
    const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(value, 255.0F)); };
    for (std::size_t x = 0; x < sums.size(); ++x)
        colors[x] = {byte(sums[x].x), byte(sums[x].y), byte(sums[x].z)};
}

void PhotoRows::read_source_row(std::span<Rgb> colors) {
    const RasterInfo& info = raster_->info();
    const std::uint8_t* pixel = raster_->next_row();
    const std::size_t stride = info.pixel_bytes();
    if (!info.palette.empty()) {
        for (Rgb& color : colors) {
            color = info.palette[info.sample_bytes == 1 ? pixel[0] : pixel[0] | pixel[1] << 8];
            pixel += stride;
        }
        return;
    }
    const int green = info.color_channels() == 3 ? info.sample_bytes : 0;
    const auto level = [&](const std::uint8_t* sample) {
        if (white_ == full_white) return sample[info.sample_bytes - 1];
        const bool is_negative = info.kind == SampleKind::signed_integer && sample[1] >= 0x80;
        const int value = is_negative ? 0 : sample[0] | sample[1] << 8;
        return static_cast<std::uint8_t>(std::min((value * 255 + white_ / 2) / white_, 255));
    };
    const int blue = 2 * green;
    for (Rgb& color : colors) {
        color = {level(pixel), level(pixel + green), level(pixel + blue)};
        pixel += stride;
    }
}

const std::vector<glm::vec3>& PhotoRows::stretched_row(int y) {
    for (; source_rows_read_ <= y; ++source_rows_read_) {
        read_source_row(source_row_);
        std::vector<glm::vec3>& row = latest_rows_[source_rows_read_ % 2];
        row.resize(columns_.size());
        for (std::size_t x = 0; x < row.size(); ++x) {
            const Rgb* color = &source_row_[columns_[x].first];
            glm::vec3 sum{0};
            for (const float weight : columns_[x].weights) {
                sum += weight * glm::vec3((*color)[0], (*color)[1], (*color)[2]);
                ++color;
            }
            row[x] = sum;
        }
    }
    return latest_rows_[y % 2];
}

}  // namespace scenery
