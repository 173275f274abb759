#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "renderer/formats/rasters/raster.h"

namespace scenery {

/// Gives a raster from its start, each time that it is called.
using RasterOpener = std::function<std::unique_ptr<Raster>()>;

/// Tells whether a value such as -9999 stands for no data, in a raster that declares no nodata value.
/// It does unless the ground mostly slopes down to it, as a trench does; a void has cliffs for edges.
class UndeclaredVoids {
public:
    /// When such a value first turns up, the raster is read again from `reopen`, calling `at_each_row`.
    UndeclaredVoids(const RasterInfo& info, RasterOpener reopen, std::function<void()> at_each_row);

    [[nodiscard]] bool contains(double value) {
        return is_active_ && (value <= -999 || value >= 32767) && judge(value);
    }

private:
    static constexpr std::array<double, 13> usual_markers{
        -999,        -9999,         -32767, -32768, -99999,     -999999,     -9999999,
        -2147483647, -2147483648.0, 32767,  65535,  2147483647, 4294967295.0};

    bool judge(double value);
    [[nodiscard]] bool has_cliffs_around(double marker) const;

    bool is_active_;
    bool is_survey_;  ///< A generator's heights may well be clipped at the top of their type.
    RasterOpener reopen_;
    std::function<void()> at_each_row_;
    std::array<std::optional<bool>, usual_markers.size()> verdicts_;
};

}  // namespace scenery
