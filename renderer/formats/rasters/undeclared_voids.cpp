#include "renderer/formats/rasters/undeclared_voids.h"

#include <algorithm>
#include <cmath>

#include "renderer/formats/rasters/samples.h"

namespace scenery {

UndeclaredVoids::UndeclaredVoids(const RasterInfo& info, RasterOpener reopen,
                                 std::function<void()> at_each_row)
    : is_active_(!info.nodata),
      is_survey_(info.georeference.placement.has_value()),
      reopen_(std::move(reopen)),
      at_each_row_(std::move(at_each_row)) {}

bool UndeclaredVoids::judge(double value) {
    const auto marker = std::ranges::find(usual_markers, value);
    if (marker == usual_markers.end() || (value > 0 && !is_survey_)) return false;
    std::optional<bool>& verdict = verdicts_[marker - usual_markers.begin()];
    if (!verdict) verdict = has_cliffs_around(value);
    return *verdict;
}

bool UndeclaredVoids::has_cliffs_around(double marker) const {
    constexpr int enough_edges = 10'000;
    const double least_cliff = std::max(900.0, std::abs(marker) / 10);
    int cliffs = 0;
    int slopes = 0;
    const auto count_edge = [&](double a, double b) {
        if ((a == marker) == (b == marker)) return;
        const double other = a == marker ? b : a;
        if (std::isnan(other) || std::ranges::count(usual_markers, other) > 0) return;
        ++(std::abs(other - marker) >= least_cliff ? cliffs : slopes);
    };

    const std::unique_ptr<Raster> raster = reopen_();
    const RasterInfo& info = raster->info();
    std::vector<double> row(info.size.x);
    std::vector<double> above(info.size.x, no_height);
    for (int y = 0; y < info.size.y && cliffs + slopes < enough_edges; ++y) {
        at_each_row_();
        read_channel(raster->next_row(), info, 0, row);
        for (std::size_t x = 0; x < row.size(); ++x) {
            count_edge(row[x], above[x]);
            if (x > 0) count_edge(row[x], row[x - 1]);
        }
        row.swap(above);
    }
    return cliffs >= slopes;
}

}  // namespace scenery
