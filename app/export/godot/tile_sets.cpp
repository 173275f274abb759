#include "app/export/godot/tile_sets.h"

#include <fmt/format.h>

#include <glm/common.hpp>

namespace scenery {
namespace {

/// Round each tile in an atlas its edge goes on this far, so that filtering keeps its neighbours out.
constexpr int tile_border = 2;

bool fills_cell(const Tile& tile, glm::ivec2 size) {
    return tile.image && tile.rect.size() == size && tile.offset == glm::ivec2(0);
}

std::string integer_vector(glm::ivec2 value) {
    return fmt::format("Vector2i({}, {})", value.x, value.y);
}

/// Godot has the same three flips as Tiled, in the other order.
unsigned flip_bits(TileCell tile) {
    return ((tile & flip_horizontal) != 0 ? 1U : 0U) | ((tile & flip_vertical) != 0 ? 2U : 0U) |
           ((tile & flip_diagonal) != 0 ? 4U : 0U);
}

}  // namespace

bool fits_tile_map(const LaidLayer& layer, const CellSheet& sheet) {
    const glm::ivec2 size = sheet.grid.cell_size;
    return sheet.grid.orientation == Orientation::orthogonal && IntRect().grown(INT16_MAX).contains(sheet.extent) &&
           std::ranges::all_of(sheet.cells, [&](const CellPaint& paint) {
               return fills_cell(layer.tile(paint.tile), size) &&
                      (size.x == size.y || (paint.tile & flip_diagonal) == 0);
           });
}

GodotTileSets::Set GodotTileSets::make_set(const LaidLayer& layer, glm::ivec2 size) {
    constexpr int page_side = 4096;
    const TileTable& tiles = *layer.map->tiles;
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t number = 1; number <= tiles.count(); ++number) {
        if (fills_cell(tiles[number], size)) numbers.push_back(number);
    }
    const glm::ivec2 step = size + 2 * tile_border;
    Set set{.enlarged = out_.textures.enlargement(step, layer.filter, most_stretch(layer.to_world))};
    const glm::ivec2 most = glm::max(page_side / (step * set.enlarged), 1);
    // As wide as the first sheet, so that the palette looks as the artist left it.
    const auto in_first_row = std::ranges::count_if(numbers, [&](std::uint32_t number) {
        const Tile& first = tiles[numbers.front()];
        return tiles[number].image == first.image && tiles[number].rect.min.y == first.rect.min.y;
    });
    const int columns = std::min(most.x, std::max(static_cast<int>(in_first_row), 8));

    GodotSettings settings;
    if (!out_.file.is_three()) settings.emplace_back("tile_size", integer_vector(size));
    const int a_page = columns * most.y;
    for (int page = 0; page * a_page < std::ssize(numbers); ++page) {
        const int count = std::min(a_page, static_cast<int>(numbers.size()) - page * a_page);
        const auto on_page = std::span(numbers).subspan(static_cast<std::size_t>(page) * a_page, count);
        Bitmap atlas(glm::ivec2(std::min(columns, count), (count - 1) / columns + 1) * step);
        for (int at = 0; at < count; ++at) {
            const Slot slot{page, {at % columns, at / columns}};
            const Tile& shown = tiles[tiles.frame_at(on_page[at], 0)];
            paste(atlas, padded_crop(resized(picture_of(shown), size, layer.filter), IntRect{{0, 0}, size}.grown(tile_border)),
                  slot.cell * step);
            set.slots[on_page[at]] = slot;
        }
        const GodotTexture texture = out_.textures.add("tiles", std::move(atlas), layer.filter, false, set.enlarged);
        GodotSettings source{{"texture", texture.reference},
                             {"margins", integer_vector(glm::ivec2(tile_border))},
                             {"separation", integer_vector(glm::ivec2(2 * tile_border))},
                             {"texture_region_size", integer_vector(size)}};
        for (const std::uint32_t number : on_page) {
            const glm::ivec2 cell = set.slots[number].cell;
            source.emplace_back(fmt::format("{}:{}/0", cell.x, cell.y), "0");
            if (!out_.file.is_three()) continue;
            settings.emplace_back(fmt::format("{}/texture", number), texture.reference);
            settings.emplace_back(fmt::format("{}/region", number),
                                  godot_rect(Rect::at((cell * step + tile_border) * set.enlarged, size * set.enlarged)));
        }
        if (!out_.file.is_three())
            settings.emplace_back(fmt::format("sources/{}", page), out_.file.add_resource("TileSetAtlasSource", source));
    }
    set.reference = out_.file.add_resource("TileSet", settings);
    return set;
}

std::string GodotTileSets::cell_data(const Set& set, const CellSheet& sheet) const {
    if (out_.file.is_three()) {
        // A cell is its place, its tile with the flips on top, and its place in an autotile.
        std::vector<int> words;
        for (const auto& [cell, tile] : sheet.cells) {
            const unsigned place = (static_cast<unsigned>(cell.x) & 0xffff) | static_cast<unsigned>(cell.y) << 16;
            words.insert(words.end(), {static_cast<int>(place), static_cast<int>(tile_number(tile) | flip_bits(tile) << 29), 0});
        }
        return out_.file.integers(words);
    }
    // 16 bits each: the format, and then a cell's place, source, place in that, and alternative with the flips.
    std::vector<std::uint8_t> bytes{0, 0};
    for (const auto& [cell, tile] : sheet.cells) {
        const Slot& slot = set.slots.at(tile_number(tile));
        for (const int word : {cell.x, cell.y, slot.page, slot.cell.x, slot.cell.y, static_cast<int>(flip_bits(tile) << 12)})
            bytes.insert(bytes.end(), {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8)});
    }
    return fmt::format("PackedByteArray({})", fmt::join(bytes, ", "));
}

void GodotTileSets::make_tile_map(GodotNode& node, const LaidLayer& layer, const CellSheet& sheet,
                                  const Transform& place) {
    const glm::ivec2 size = sheet.grid.cell_size;
    Set& set = sets_[{layer.map->tiles.get(), size.x, size.y}];
    if (set.reference.empty()) set = make_set(layer, size);
    node.type = out_.file.pick("TileMap", "TileMapLayer");
    set_transform(node, place * Transform::of(sheet.origin, 0, glm::dvec2(1.0 / set.enlarged)));
    out_.textures.set_filter(node, layer.filter);
    node.set("tile_set", set.reference);
    if (out_.file.is_three()) node.set("cell_size", godot_vector(size * set.enlarged)).set("format", "1");
    node.set(out_.file.pick("tile_data", "tile_map_data"), cell_data(set, sheet));
}

}  // namespace scenery
