#include "app/export/godot/tile_sets.h"

#include <fmt/format.h>

#include <glm/common.hpp>

namespace scenery {
namespace {

/// Round each tile in an atlas its edge goes on this far, so that filtering keeps its neighbours out.
constexpr int tile_border = 2;
constexpr int tile_page_side = 4096;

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
    return sheet.grid.orientation == Orientation::orthogonal &&
           IntRect().grown(INT16_MAX).contains(sheet.extent) &&
           std::ranges::all_of(sheet.cells, [&](const CellPaint& paint) {
               return fills_cell(layer.tile(paint.tile), size) &&
                      (size.x == size.y || (paint.tile & flip_diagonal) == 0);
           });
}

bool GodotTileSets::is_played(const Tile& tile, glm::ivec2 size) const {
    return !out_.file.is_three() && tile.animated && !tile.lacks_frames &&
           std::ssize(tile.details->frames) * (size.x + 2 * tile_border) <= tile_page_side;
}

void GodotTileSets::add_page(Set& set, const LaidLayer& layer, std::span<const std::uint32_t> numbers,
                             int columns) {
    const TileTable& tiles = *layer.map->tiles;
    const glm::ivec2 size = tiles[numbers.front()].rect.size();
    const glm::ivec2 step = size + 2 * tile_border;
    const bool plays = is_played(tiles[numbers.front()], size);
    const int count = static_cast<int>(numbers.size());
    int width = std::min(columns, count);
    for (int at = 0; plays && at < count; ++at)
        width = std::max(width, static_cast<int>(tiles[numbers[at]].details->frames.size()));

    Bitmap atlas(glm::ivec2(width, (count - 1) / columns + 1) * step);
    GodotSettings source{{"texture", ""},
                         {"margins", integer_vector(glm::ivec2(tile_border))},
                         {"separation", integer_vector(glm::ivec2(2 * tile_border))},
                         {"texture_region_size", integer_vector(size)}};
    for (int at = 0; at < count; ++at) {
        const glm::ivec2 cell(at % columns, at / columns);
        const std::vector frames = plays ? tiles[numbers[at]].details->frames
                                         : std::vector{TileFrame{tiles.frame_at(numbers[at], 0)}};
        for (int frame = 0; frame < std::ssize(frames); ++frame) {
            const Bitmap picture = resized(picture_of(tiles[frames[frame].number]), size, layer.filter);
            paste(atlas, padded_crop(picture, IntRect{{0, 0}, size}.grown(tile_border)),
                  (cell + glm::ivec2(frame, 0)) * step);
            if (!plays) continue;
            source.emplace_back(fmt::format("{}:{}/animation_frame_{}/duration", cell.x, cell.y, frame),
                                fmt::format("{:.3f}", std::max(frames[frame].milliseconds, 1U) / 1000.0));
        }
        source.emplace_back(fmt::format("{}:{}/0", cell.x, cell.y), "0");
        set.slots[numbers[at]] = {set.pages, cell};
    }
    const std::string texture =
        out_.textures.add("tiles", std::move(atlas), layer.filter, false, set.enlarged).reference;
    if (out_.file.is_three()) {
        for (const std::uint32_t number : numbers) {
            const glm::ivec2 corner = set.slots[number].cell * step + tile_border;
            set.settings.emplace_back(fmt::format("{}/texture", number), texture);
            set.settings.emplace_back(fmt::format("{}/region", number),
                                      godot_rect(Rect::at(corner * set.enlarged, size * set.enlarged)));
        }
    } else {
        source.front().second = texture;
        set.settings.emplace_back(fmt::format("sources/{}", set.pages),
                                  out_.file.add_resource("TileSetAtlasSource", source));
    }
    ++set.pages;
}

GodotTileSets::Set GodotTileSets::make_set(const LaidLayer& layer, glm::ivec2 size) {
    const TileTable& tiles = *layer.map->tiles;
    std::vector<std::uint32_t> still;
    std::vector<std::uint32_t> played;
    for (std::uint32_t number = 1; number <= tiles.count(); ++number) {
        if (fills_cell(tiles[number], size))
            (is_played(tiles[number], size) ? played : still).push_back(number);
    }
    const glm::ivec2 step = size + 2 * tile_border;
    Set set{.enlarged = out_.textures.enlargement(step, layer.filter, most_stretch(layer.to_world))};
    if (!out_.file.is_three()) set.settings.emplace_back("tile_size", integer_vector(size));
    const glm::ivec2 most = glm::max(tile_page_side / (step * set.enlarged), 1);
    const auto add_pages = [&](std::span<const std::uint32_t> rest, int columns) {
        while (!rest.empty()) {
            const std::size_t count = std::min(rest.size(), static_cast<std::size_t>(columns) * most.y);
            add_page(set, layer, rest.first(count), columns);
            rest = rest.subspan(count);
        }
    };
    // As wide as the first sheet, so that the palette looks much as the artist left it.
    const int sheet_width = still.empty() ? 0 : tiles[still.front()].image->bitmap.size.x / size.x;
    add_pages(still, std::min(most.x, std::max(sheet_width, 8)));
    add_pages(played, 1);
    set.reference = out_.file.add_resource("TileSet", std::exchange(set.settings, {}));
    return set;
}

std::string GodotTileSets::cell_data(const Set& set, const CellSheet& sheet) const {
    if (out_.file.is_three()) {
        // A cell is its place, its tile with the flips on top, and its place in an autotile.
        std::vector<int> words;
        for (const auto& [cell, tile] : sheet.cells) {
            const unsigned place = (static_cast<unsigned>(cell.x) & 0xffff) | static_cast<unsigned>(cell.y)
                                                                                  << 16;
            words.insert(words.end(), {static_cast<int>(place),
                                       static_cast<int>(tile_number(tile) | flip_bits(tile) << 29), 0});
        }
        return out_.file.integers(words);
    }
    // 16 bits each: the format, and then a cell's place, source, place in that, and alternative with the
    // flips.
    std::vector<std::uint8_t> bytes{0, 0};
    for (const auto& [cell, tile] : sheet.cells) {
        const Slot& slot = set.slots.at(tile_number(tile));
        for (const int word :
             {cell.x, cell.y, slot.page, slot.cell.x, slot.cell.y, static_cast<int>(flip_bits(tile) << 12)})
            bytes.insert(bytes.end(),
                         {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8)});
    }
    return fmt::format("PackedByteArray({})", fmt::join(bytes, ", "));
}

void GodotTileSets::make_tile_map(GodotNode& node, const LaidLayer& layer, const CellSheet& sheet,
                                  const Transform& place) {
    const glm::ivec2 size = sheet.grid.cell_size;
    Set& set = sets_[{layer.map->tiles.get(), size.x, size.y}];
    if (set.reference.empty()) set = make_set(layer, size);
    const auto is_stopped = [&](const CellPaint& paint) {
        return layer.tile(paint.tile).animated && !is_played(layer.tile(paint.tile), size);
    };
    if (std::ranges::any_of(sheet.cells, is_stopped))
        out_.job.losses.note("the animation of tiles", layer.names.back());
    node.type = out_.file.pick("TileMap", "TileMapLayer");
    set_transform(node, place * Transform::of(sheet.origin, 0, glm::dvec2(1.0 / set.enlarged)));
    out_.textures.set_filter(node, layer.filter);
    node.set("tile_set", set.reference);
    if (out_.file.is_three()) node.set("cell_size", godot_vector(size * set.enlarged)).set("format", "1");
    node.set(out_.file.pick("tile_data", "tile_map_data"), cell_data(set, sheet));
}

}  // namespace scenery
