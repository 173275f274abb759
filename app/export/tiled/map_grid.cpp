#include "app/export/tiled/map_grid.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <map>
#include <numeric>

#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// Of all the layers of a finite map, which lists the empty ones too.
constexpr double most_finite_cells = 1 << 22;

/// The sheet's grid in world units, if that is one that Tiled can hold.
std::optional<TileGrid> world_grid(const LaidLayer& layer, const CellSheet& sheet) {
    const Transform& map = layer.to_world;
    if (map.x_axis.y != 0 || map.y_axis.x != 0 || map.x_axis.x <= 0 || map.y_axis.y <= 0) return std::nullopt;
    const glm::dvec2 scale = map.axis_lengths();
    double pixels = 0;
    for (const TileAtlas& atlas : layer.map->tiles->atlases()) pixels += static_cast<double>(atlas.pixels);
    bool is_whole = scale.x * scale.y <= 1 || pixels * scale.x * scale.y <= max_image_pixels;
    const auto stretch = [&](int& length, double factor) {
        const double exact = length * factor;
        is_whole =
            is_whole && std::abs(exact - std::round(exact)) < 1e-6 && std::abs(exact) <= max_image_side;
        if (is_whole) length = static_cast<int>(std::round(exact));
    };
    TileGrid grid = sheet.grid;
    for (int axis = 0; axis < 2; ++axis) {
        stretch(grid.cell_size[axis], scale[axis]);
        stretch(grid.skew[axis], scale[axis]);
    }
    if (grid.orientation == Orientation::hexagonal)
        stretch(grid.hex_side, grid.stagger_x ? scale.x : scale.y);
    return is_whole && grid.cell_size.x > 0 && grid.cell_size.y > 0 ? std::optional(grid) : std::nullopt;
}

std::uint64_t shape_hash(TileGrid grid) {
    grid.rows = 0;
    return grid.hash();
}

template <typename Visit>
void for_each_sheet(std::span<const LaidLayer* const> layers, const Visit& visit) {
    for (const LaidLayer* layer : layers) {
        for (const CellSheet& sheet : layer->sheets) visit(*layer, sheet);
    }
}

}  // namespace

MapGrid::MapGrid(std::span<const LaidLayer* const> layers, const std::optional<Rect>& extent) {
    choose_grid(layers, extent);
    choose_size(layers, extent);
}

void MapGrid::choose_grid(std::span<const LaidLayer* const> layers, const std::optional<Rect>& extent) {
    std::map<std::uint64_t, std::size_t> cells_by_grid;
    std::size_t most_cells = 0;
    glm::ivec2 common(0);
    for_each_sheet(layers, [&](const LaidLayer& layer, const CellSheet& sheet) {
        const std::optional<TileGrid> grid = world_grid(layer, sheet);
        if (!grid) return;
        if (grid->orientation == Orientation::orthogonal)
            common = {std::gcd(common.x, grid->cell_size.x), std::gcd(common.y, grid->cell_size.y)};
        if (const std::size_t cells = cells_by_grid[shape_hash(*grid)] += sheet.cells.size();
            cells > most_cells) {
            most_cells = cells;
            grid_ = *grid;
        }
    });
    if (most_cells == 0) {
        // No tile lies on it, so it is only something to snap to.
        constexpr double most_a_side = 256;
        const double reach = extent ? std::max(extent->max.x, extent->max.y) : 0;
        grid_.cell_size = glm::ivec2(32);
        while (grid_.cell_size.x * most_a_side < reach && grid_.cell_size.x < max_image_side)
            grid_.cell_size *= 2;
    } else if (grid_.orientation == Orientation::orthogonal && std::min(common.x, common.y) >= 4) {
        grid_.cell_size = common;
    }
}

void MapGrid::choose_size(std::span<const LaidLayer* const> layers, const std::optional<Rect>& extent) {
    std::optional<IntRect> used;
    glm::dvec2 size(1);
    double layer_count = 2;
    for_each_sheet(layers, [&](const LaidLayer& layer, const CellSheet& sheet) {
        const std::optional<SheetFit> place = fit(layer, sheet);
        if (!place) return;
        const IntRect own{(*place)(sheet.extent.min), (*place)(sheet.extent.max - 1) + 1};
        used = used ? used->united(own) : own;
        size = glm::max(size, glm::dvec2(own.max));
        ++layer_count;
        if (const MapFacts& facts = *layer.map->facts;
            facts.format == MapFormat::tiled && !facts.levels.empty()) {
            size = glm::max(size, glm::dvec2(facts.levels.front().size) * glm::dvec2(place->ratio) +
                                      glm::dvec2(place->shift));
        }
    });
    used_ = used.value_or(used_);
    const auto is_small = [&](glm::dvec2 cells) {
        return cells.x * cells.y * layer_count <= most_finite_cells;
    };
    if (extent && grid_.orientation == Orientation::orthogonal) {
        const glm::dvec2 covering = glm::max(size, glm::ceil(extent->max / glm::dvec2(grid_.cell_size)));
        if (is_small(covering)) size = covering;
    }
    const double filled = used_.area() / (size.x * size.y);
    is_infinite_ =
        used_.min.x < 0 || used_.min.y < 0 || (!is_small(size) && (filled < 0.25 || !is_small(size / 4.0)));
    size_ = glm::min(size, 1.0 * max_cell_coordinate);
    // An isometric map's height places its origin.
    if (is_infinite_ && grid_.orientation == Orientation::isometric) size_.y = std::max(grid_.rows, 1);
    grid_.rows = size_.y;
}

std::optional<SheetFit> MapGrid::fit(const LaidLayer& layer, const CellSheet& sheet) const {
    const std::optional<TileGrid> own = world_grid(layer, sheet);
    if (!own) return std::nullopt;
    const bool is_square =
        own->orientation == Orientation::orthogonal && grid_.orientation == own->orientation;
    if (is_square ? own->cell_size % grid_.cell_size != glm::ivec2(0) : shape_hash(*own) != shape_hash(grid_))
        return std::nullopt;
    SheetFit place{.ratio = own->cell_size / grid_.cell_size};
    const Rect cells{glm::dvec2(sheet.extent.min) * glm::dvec2(place.ratio),
                     glm::dvec2(sheet.extent.max) * glm::dvec2(place.ratio)};
    const Rect allowed = Rect{}.grown(max_cell_coordinate);
    if (!allowed.contains(cells)) return std::nullopt;

    place.offset = layer.to_world(sheet.origin + sheet.grid.foot({0, 0})) - grid_.foot(place({0, 0}));
    if (is_square) {
        // Whole cells move the tiles and not the layer, where that keeps the map finite.
        const glm::dvec2 shift = glm::max(glm::floor(place.offset / glm::dvec2(grid_.cell_size)), 0.0);
        if (allowed.contains(cells.moved(shift))) place.shift = shift;
        place.offset -= glm::dvec2(place.shift) * glm::dvec2(grid_.cell_size);
    }
    place.offset += layer.to_world.direction(layer.appearance().offset);
    return place;
}

}  // namespace scenery
