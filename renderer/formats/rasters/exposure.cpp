#include "renderer/formats/rasters/exposure.h"

#include <algorithm>
#include <vector>

#include "renderer/formats/rasters/samples.h"

namespace scenery {

std::uint16_t find_white_level(Raster& photo, const std::function<void()>& at_each_row) {
    constexpr int least_bright = 16'384;
    constexpr std::int64_t pixels_to_one_clipped = 50;  // Glints and clouds.
    const RasterInfo& info = photo.info();
    if (!info.palette.empty()) return full_white;
    const std::uint16_t highest = info.kind == SampleKind::signed_integer ? INT16_MAX : full_white;

    // Pixels by their brightest channel; the last entry has all the bright ones.
    std::vector<std::int64_t> counts(least_bright + 1);
    std::int64_t shown = 0;
    std::vector<double> brightest(info.size.x);
    std::vector<double> channel(info.size.x);
    for (int y = 0; y < info.size.y; ++y) {
        if (counts.back() * pixels_to_one_clipped > std::int64_t{info.size.x} * info.size.y) return highest;
        at_each_row();
        const std::uint8_t* row = photo.next_row();
        read_channel(row, info, 0, brightest);
        for (int index = 1; index < info.color_channels(); ++index) {
            read_channel(row, info, index, channel);
            for (std::size_t x = 0; x < channel.size(); ++x)
                brightest[x] = std::max(brightest[x], channel[x]);
        }
        for (const double value : brightest) {
            if (value <= 0 || value == info.nodata) continue;
            ++counts[std::min(static_cast<int>(value), least_bright)];
            ++shown;
        }
    }

    // Eight bits kept in sixteen come out as they went in.
    int white = least_bright;
    for (std::int64_t clipped = counts[white]; white > 255 && clipped * pixels_to_one_clipped <= shown;)
        clipped += counts[--white];
    return white == least_bright ? highest : static_cast<std::uint16_t>(white);
}

}  // namespace scenery
