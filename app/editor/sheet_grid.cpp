#include "app/editor/sheet_grid.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <glm/common.hpp>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "materials/color.h"
#include "renderer/formats/tiles/map_builder.h"

namespace scenery {
namespace {

constexpr int smallest_guessed_tile = 8;
constexpr int largest_guessed_tile = 256;
constexpr int widest_guessed_gap = 4;

/// A sheet's columns, or its rows.
class SheetLines {
public:
    SheetLines(const Bitmap& sheet, int axis) : change_(sheet.size[axis]), plain_(sheet.size[axis], true) {
        for (glm::ivec2 at{0}; at.y < sheet.size.y; ++at.y) {
            for (at.x = 0; at.x < sheet.size.x; ++at.x) {
                const auto change_along = [&](int way) {
                    glm::ivec2 before = at;
                    before[way] = std::max(before[way] - 1, 0);
                    return distance(sheet.at(at.x, at.y), sheet.at(before.x, before.y));
                };
                change_[at[axis]] += change_along(axis);
                if (plain_[at[axis]] && change_along(1 - axis) > 0) plain_[at[axis]] = false;
            }
        }
        mean_change_ = std::accumulate(change_.begin(), change_.end(), 0.0) / std::max(size() - 1, 1);
        for (int line = 1; line < size(); ++line) mean_likeness_ += seam_likeness(line) / (size() - 1);
    }

    /// Whether whole tiles fill the sheet, with or without a last margin or spacing.
    [[nodiscard]] bool filled_by(int tile, int margin, int spacing) const {
        if (size() < margin + tile) return false;
        const int left_over = (size() - margin - tile) % (tile + spacing);
        return left_over == 0 || left_over == margin || left_over == spacing;
    }

    /// Whether the sheet has gutters there and no wider: lines of one colour, or copies of the tile's edge.
    [[nodiscard]] bool has_gutters(int tile, int margin, int spacing) const {
        int tiles = 0;
        int inked_starts = 0;
        int inked_ends = 0;
        for (int start = margin; start + tile <= size(); start += tile + spacing) {
            const int gap = start == margin ? margin : spacing;
            for (int line = start - gap; line < start; ++line) {
                const bool copies_next = line == start - 1 && change_[start] == 0;
                const bool copies_last = line == start - gap && line > 0 && change_[line] == 0;
                const bool extruded = spacing == 2 && margin == 1 && (copies_next || copies_last);
                if (!plain_[line] && !extruded) return false;
            }
            ++tiles;
            inked_starts += plain_[start] ? 0 : 1;
            inked_ends += plain_[start + tile - 1] ? 0 : 1;
        }
        return 2 * std::min(inked_starts, inked_ends) > tiles;
    }

    /// How much more the lines between such tiles look like seams than lines do on average, added up.
    [[nodiscard]] double seam_excess(int tile) const {
        double excess = 0;
        for (int line = tile; line + tile <= size(); line += tile)
            excess += seam_likeness(line) - mean_likeness_;
        return excess;
    }

private:
    /// Full tiles meet in a sudden change, and sprites in blank lines.
    [[nodiscard]] double seam_likeness(int line) const {
        if (change_[line] > 0) return std::min(change_[line] / mean_change_, 4.0);
        return plain_[line] ? 2 : 0;
    }

    [[nodiscard]] int size() const { return static_cast<int>(change_.size()); }

    static int distance(Color first, Color second) {
        const Color a = premultiplied(first);
        const Color b = premultiplied(second);
        return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
    }

    std::vector<double> change_;  ///< From the line before.
    std::vector<bool> plain_;     ///< Of one colour.
    double mean_change_ = 0;
    double mean_likeness_ = 0;
};

using SheetAxes = std::array<SheetLines, 2>;

std::optional<glm::ivec2> tile_size_in_name(std::string_view name, glm::ivec2 image_size) {
    for (std::size_t cross = name.find('x', 1); cross != std::string_view::npos;
         cross = name.find('x', cross + 1)) {
        const std::size_t first = name.find_last_not_of("0123456789", cross - 1) + 1;
        glm::ivec2 size{0};
        std::from_chars(name.data() + first, name.data() + cross, size.x);
        std::from_chars(name.data() + cross + 1, name.data() + name.size(), size.y);
        // A smaller pair counts tiles, and the image's own size says nothing.
        if (std::min(size.x, size.y) >= smallest_guessed_tile && size.x <= image_size.x &&
            size.y <= image_size.y && size != image_size)
            return size;
    }
    return std::nullopt;
}

std::optional<SheetGrid> grid_with_gutters(const SheetAxes& axes, glm::ivec2 image_size, glm::ivec2 tile) {
    for (int spacing = 1; spacing <= widest_guessed_gap; ++spacing) {
        for (int margin = 0; margin <= widest_guessed_gap; ++margin) {
            const auto fits = [&](int axis) {
                return axes[axis].filled_by(tile[axis], margin, spacing) &&
                       axes[axis].has_gutters(tile[axis], margin, spacing);
            };
            const SheetGrid grid{tile, margin, spacing};
            const glm::ivec2 count = grid.count(image_size);
            // Sprites that stop short of the edges of a usual cell have no gutters.
            const bool padded = tile.x % 8 != 0 && (tile.x + spacing) % 8 == 0 &&
                                image_size % (tile + spacing) == glm::ivec2(0);
            if (count.x * count.y > 1 && !padded && fits(0) && fits(1)) return grid;
        }
    }
    return std::nullopt;
}

/// Of the squares that fill the sheet, the one whose seams are least likely to be chance.
std::optional<int> tile_side_by_seams(const SheetAxes& axes, glm::ivec2 image_size) {
    std::optional<int> best;
    double best_score = 0.25;
    for (int side = smallest_guessed_tile; side <= largest_guessed_tile; ++side) {
        const int seams = image_size.x / side + image_size.y / side - 2;
        const glm::ivec2 left_over = image_size % side;
        if (std::min(left_over.x, left_over.y) > 0 ||
            std::max(left_over.x, left_over.y) > widest_guessed_gap || seams < 1)
            continue;
        const double usual = side == SheetGrid{}.tile_size.x ? 1.25 : 1;
        const double score =
            usual * (axes[0].seam_excess(side) + axes[1].seam_excess(side)) / std::sqrt(seams);
        if (score <= best_score) continue;
        best_score = score;
        best = side;
    }
    return best;
}

}  // namespace

glm::ivec2 SheetGrid::count(glm::ivec2 image_size) const {
    return SheetCut{.tile_size = tile_size, .margin = margin, .spacing = spacing}.count(image_size);
}

TilemapSource SheetGrid::source(std::filesystem::path image) const {
    return {.tileset = std::move(image), .tile_size = tile_size, .margin = margin, .spacing = spacing};
}

SheetGrid suggest_sheet_grid(const Bitmap& sheet, std::string_view file_name) {
    const SheetAxes axes{SheetLines(sheet, 0), SheetLines(sheet, 1)};
    if (const auto named = tile_size_in_name(file_name, sheet.size))
        return grid_with_gutters(axes, sheet.size, *named).value_or(SheetGrid{*named});
    for (int side = smallest_guessed_tile; side <= largest_guessed_tile; ++side) {
        if (const auto grid = grid_with_gutters(axes, sheet.size, glm::ivec2(side))) return *grid;
    }
    if (const auto side = tile_side_by_seams(axes, sheet.size)) return {glm::ivec2(*side)};
    return {glm::min(SheetGrid{}.tile_size, sheet.size)};
}

}  // namespace scenery
