#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>

#include "renderer/formats/rasters/geo/epsg.h"
#include "renderer/formats/rasters/raster.h"
#include "renderer/formats/rasters/words.h"

namespace scenery {
namespace {

std::uint16_t with_bytes_swapped(std::uint16_t value) {
    return std::rotl(value, 8);
}

/// Samples of 16 bits and no header, so the file's length gives the size.
class RawRaster : public Raster {
public:
    const std::uint8_t* next_row() override {
        return reinterpret_cast<const std::uint8_t*>(read_row(row_++).data());
    }

protected:
    RawRaster(const std::filesystem::path& file, std::endian order)
        : Raster(file), stream_(file, std::ios::binary), order_(order) {
        std::error_code error;
        bytes_ = std::filesystem::file_size(file, error);
        if (error) fail("cannot read the file: " + error.message());
        if (bytes_ == 0) fail("the file is empty");
        info_to_fill().sample_bytes = sizeof(std::uint16_t);
    }

    [[nodiscard]] bool holds(std::uintmax_t columns, std::uintmax_t rows) const {
        return bytes_ == columns * rows * sizeof(std::uint16_t);
    }

    /// `advice` ends the message if the file is no square.
    void set_square_size(std::string_view advice) {
        const std::int64_t side = std::llround(std::sqrt(static_cast<double>(bytes_) / 2));
        if (!holds(side, side)) {
            fail(fmt::format(
                "{} bytes are no square of 16-bit samples, so the file is truncated or of another "
                "kind; {}",
                bytes_, advice));
        }
        set_size(side, side);
    }

    const std::vector<std::uint16_t>& read_row(int y) {
        values_.resize(info().size.x);
        const auto row_bytes = static_cast<std::streamsize>(info().row_bytes());
        if (!stream_.seekg(y * row_bytes).read(reinterpret_cast<char*>(values_.data()), row_bytes))
            throw Error(info().name, fmt::format("row {}", y), "the file is truncated, or cannot be read");
        if (order_ != std::endian::native)
            std::ranges::transform(values_, values_.begin(), with_bytes_swapped);
        return values_;
    }

private:
    std::ifstream stream_;
    std::endian order_;
    std::uintmax_t bytes_ = 0;
    std::vector<std::uint16_t> values_;
    int row_ = 0;
};

/// A terrain generator's export.
class RawSquare final : public RawRaster {
public:
    explicit RawSquare(const std::filesystem::path& file) : RawRaster(file, std::endian::little) {
        set_square_size("export a square of 16 bits, or a PNG or TIFF");
        if (looks_swapped(read_row(info().size.y / 2))) {
            info_to_fill().warnings.emplace_back(
                "the samples are read as little-endian, but look big-endian; export them in Windows byte "
                "order");
        }
    }

private:
    /// Noise as it stands, and ground the other way round.
    static bool looks_swapped(const std::vector<std::uint16_t>& row) {
        double as_read = 0;
        double swapped = 0;
        for (std::size_t x = 1; x < row.size(); ++x) {
            as_read += std::abs(row[x] - row[x - 1]);
            swapped += std::abs(with_bytes_swapped(row[x]) - with_bytes_swapped(row[x - 1]));
        }
        constexpr double least_noise = 8000;
        return row.size() >= 16 && as_read > least_noise * static_cast<double>(row.size()) &&
               as_read > 4 * swapped;
    }
};

/// Longitude and latitude, from the likes of "N46E007" anywhere in the name.
std::optional<glm::dvec2> srtm_corner(const std::string& file_name) {
    const std::string name = folded_name(file_name);
    std::string outline = name;
    std::ranges::replace_if(
        outline, [](char letter) { return letter <= '9'; }, '0');
    std::ranges::replace(outline, 's', 'n');
    std::ranges::replace(outline, 'w', 'e');
    const std::size_t at = outline.find("n00e000");
    if (at == std::string::npos) return std::nullopt;
    const glm::dvec2 corner{std::stoi(name.substr(at + 4, 3)) * (name[at + 3] == 'w' ? -1 : 1),
                            std::stoi(name.substr(at + 1, 2)) * (name[at] == 's' ? -1 : 1)};
    return corner.y >= -90 && corner.y < 90 ? std::optional(corner) : std::nullopt;
}

/// One degree each way in whole metres, named by its south-west sample. The outer samples lie on its edges.
class SrtmTile final : public RawRaster {
public:
    explicit SrtmTile(const std::filesystem::path& file) : RawRaster(file, std::endian::big) {
        // Past 50 degrees, some have half as many columns.
        if (holds(1801, 3601)) {
            set_size(1801, 3601);
        } else {
            set_square_size("an SRTM tile has 1201 or 3601 a side");
        }
        RasterInfo& info = info_to_fill();
        if (info.size.x < 2) fail("an SRTM tile has more than one sample");
        info.kind = SampleKind::signed_integer;
        info.nodata = -32768;
        info.georeference.system = {epsg_map_system(4326), epsg_length_unit(epsg_metre)};

        const std::optional<glm::dvec2> named = srtm_corner(file.filename().string());
        if (!named)
            info.place_doubt =
                "the name gives no place, as N46E007.hgt does, so the tile is put on the equator";
        const glm::dvec2 corner = named.value_or(glm::dvec2(0, -0.5));
        const glm::dvec2 step = 1.0 / glm::dvec2(info.size - 1);
        info.georeference.placement = {
            {corner.x - step.x / 2, corner.y + 1 + step.y / 2}, {step.x, 0}, {0, -step.y}};
    }
};

}  // namespace

std::unique_ptr<Raster> open_raw_square(const std::filesystem::path& file) {
    return std::make_unique<RawSquare>(file);
}

std::unique_ptr<Raster> open_srtm_tile(const std::filesystem::path& file) {
    return std::make_unique<SrtmTile>(file);
}

}  // namespace scenery
