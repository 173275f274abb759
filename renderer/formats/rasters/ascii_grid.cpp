#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <map>

#include "renderer/base/text.h"
#include "renderer/formats/rasters/raster.h"
#include "renderer/formats/rasters/words.h"

namespace scenery {
namespace {

/// As `folded_name` gives them.
constexpr std::array<std::string_view, 13> grid_keys{
    "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",   "yllcenter", "xllcentre",
    "yllcentre", "cellsize", "dx",        "dy",        "nodatavalue", "nodata"};

bool is_grid_key(std::string_view word) {
    return std::ranges::count(grid_keys, folded_name(word)) > 0;
}

/// ESRI's ASCII grid: pairs of a key and a number, then the values from the north-west. Lines mean nothing.
class AsciiGrid final : public Raster {
public:
    explicit AsciiGrid(const std::filesystem::path& file)
        : Raster(file), stream_(file, std::ios::binary), words_(stream_, info().name) {
        read_header();
        set_size(static_cast<std::int64_t>(required({"ncols"})),
                 static_cast<std::int64_t>(required({"nrows"})));
        RasterInfo& info = info_to_fill();
        info.kind = SampleKind::floating_point;
        info.sample_bytes = sizeof(double);
        info.nodata = given({"nodatavalue", "nodata"});

        const glm::dvec2 cell{required({"dx", "cellsize"}), required({"dy", "cellsize"})};
        const glm::dvec2 centre{given({"xllcenter", "xllcentre"}).value_or(cell.x / 2),
                                given({"yllcenter", "yllcentre"}).value_or(cell.y / 2)};
        const double west = given({"xllcorner"}).value_or(centre.x - cell.x / 2);
        const double south = given({"yllcorner"}).value_or(centre.y - cell.y / 2);
        info.georeference.placement = {{west, south + cell.y * info.size.y}, {cell.x, 0}, {0, -cell.y}};
    }

    const std::uint8_t* next_row() override {
        values_.resize(info().size.x);
        for (std::size_t x = 0; x < values_.size(); ++x) {
            const std::optional<double> value = words_.number();
            if (!value && (nodata_word_.empty() || words_.word() != nodata_word_)) {
                words_.fail_expecting(fmt::format("a number for column {} of {}, in row {} of {}", x + 1,
                                                  info().size.x, row_ + 1, info().size.y));
            }
            values_[x] = value && !is_nodata(*value) ? *value : no_height;
            words_.next();
        }
        if (++row_ == info().size.y) {
            if (!words_.word().empty()) {
                words_.fail(fmt::format("{} comes after the {} x {} values that ncols and nrows promise",
                                        quoted_briefly(words_.word()), info().size.x, info().size.y));
            }
            words_.require_clear_commas();
        }
        return reinterpret_cast<const std::uint8_t*>(values_.data());
    }

private:
    /// To a float's precision, since the header and the cells may have been rounded differently.
    [[nodiscard]] bool is_nodata(double value) const {
        const std::optional<double>& nodata = info().nodata;
        return nodata && std::abs(value - *nodata) < 1e-7 * std::abs(*nodata);
    }

    /// Stops at the first value.
    void read_header() {
        while (words_.next() && is_grid_key(words_.word())) {
            const std::string key = folded_name(words_.word());
            if (header_.contains(key)) words_.fail(fmt::format("the header gives {} twice", key));
            words_.next();
            header_[key] = read_header_value(key);
        }
        if (header_.empty()) words_.fail_expecting("the header of an ESRI ASCII grid, such as \"ncols 100\"");
        if (!words_.number() && words_.word() != nodata_word_)
            words_.fail_expecting("a key of an ESRI ASCII grid's header, or the first value");
    }

    double read_header_value(const std::string& key) {
        const std::optional<double> value = words_.number();
        if (key.starts_with("nodata")) {
            if (!value && words_.word().find_first_of("0123456789") != std::string::npos)
                words_.fail_expecting("a number for NODATA_value");
            if (!value) nodata_word_ = words_.word();
            return value.value_or(no_height);
        }
        if (!value || !std::isfinite(*value)) words_.fail_expecting("a number for " + key);
        const bool is_count = key.starts_with('n');
        if (is_count && (*value < 1 || *value > max_raster_side || *value != std::floor(*value))) {
            words_.fail_expecting(
                fmt::format("a whole number from 1 to the limit of {} for {}", max_raster_side, key));
        }
        const bool is_size = key == "cellsize" || key == "dx" || key == "dy";
        if (is_size && *value <= 0) words_.fail_expecting("a number above 0 for " + key);
        return *value;
    }

    /// The first of `keys` that the header has.
    [[nodiscard]] std::optional<double> given(std::initializer_list<const char*> keys) const {
        for (const char* key : keys) {
            if (const auto found = header_.find(key); found != header_.end()) return found->second;
        }
        return std::nullopt;
    }

    [[nodiscard]] double required(std::initializer_list<const char*> keys) const {
        const std::optional<double> value = given(keys);
        if (!value) words_.fail(fmt::format("the header ends without {}", *std::rbegin(keys)));
        return *value;
    }

    std::ifstream stream_;
    WordReader words_;
    std::map<std::string, double> header_;
    std::string nodata_word_;  ///< Where the header's NODATA_value is no number, such as "*" or "NA".
    std::vector<double> values_;
    int row_ = 0;
};

}  // namespace

bool starts_as_ascii_grid(std::string_view start) {
    constexpr std::string_view before_words = " \t\r\n\xef\xbb\xbf";
    start.remove_prefix(std::min(start.find_first_not_of(before_words), start.size()));
    const std::string_view word = start.substr(0, start.find_first_of(before_words));
    return word.find('"') == std::string_view::npos && is_grid_key(word);
}

std::unique_ptr<Raster> open_ascii_grid(const std::filesystem::path& file) {
    return std::make_unique<AsciiGrid>(file);
}

}  // namespace scenery
