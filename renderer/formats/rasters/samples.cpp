#include "renderer/formats/rasters/samples.h"

#include <cmath>
#include <cstring>
#include <limits>

namespace scenery {
namespace {

/// Calls `visit` with a zero of the raster's type.
template <typename Visit>
void with_sample_type(const RasterInfo& info, const Visit& visit) {
    const auto integer = [&]<typename Signed>(Signed zero) {
        info.kind == SampleKind::signed_integer ? visit(zero) : visit(std::make_unsigned_t<Signed>{});
    };
    if (info.kind == SampleKind::floating_point) return info.sample_bytes == 4 ? visit(0.0F) : visit(0.0);
    switch (info.sample_bytes) {
        case 1: return integer(std::int8_t{});
        case 2: return integer(std::int16_t{});
        case 4: return integer(std::int32_t{});
        default: return integer(std::int64_t{});
    }
}

template <typename Sample>
Sample nearest_sample(double value) {
    using Limits = std::numeric_limits<Sample>;
    if (value <= static_cast<double>(Limits::lowest())) return Limits::lowest();
    if (value >= static_cast<double>(Limits::max())) return Limits::max();
    return Limits::is_integer && std::isnan(value) ? 0 : static_cast<Sample>(value);
}

}  // namespace

void read_channel(const std::uint8_t* row, const RasterInfo& info, int channel, std::span<double> out) {
    const std::size_t stride = info.pixel_bytes();
    with_sample_type(info, [&](auto sample) {
        const std::uint8_t* first = row + channel * sizeof sample;
        for (std::size_t x = 0; x < out.size(); ++x) {
            std::memcpy(&sample, first + x * stride, sizeof sample);
            out[x] = static_cast<double>(sample);
        }
    });
}

void fill_samples(std::span<std::uint8_t> bytes, const RasterInfo& info, double value) {
    with_sample_type(info, [&]<typename Sample>(Sample /*zero*/) {
        const auto sample = nearest_sample<Sample>(value);
        for (std::size_t at = 0; at < bytes.size(); at += sizeof sample)
            std::memcpy(&bytes[at], &sample, sizeof sample);
    });
}

}  // namespace scenery
