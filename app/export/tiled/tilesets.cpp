#include "app/export/tiled/tilesets.h"

#include <glm/common.hpp>

#include "app/export/pictures.h"
#include "app/export/tiled/objects.h"
#include "renderer/base/assertion.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

/// In a cell, and in the map's own pixels.
glm::dvec2 drawn_size(const Tile& tile, const TileGrid& grid) {
    const glm::dvec2 own(tile.rect.size());
    if (tile.sizing == TileSizing::own_size) return own;
    const glm::dvec2 ratio = glm::dvec2(grid.cell_size) / own;
    return tile.keeps_aspect ? own * std::min(ratio.x, ratio.y) : own * ratio;
}

/// From where it would stand in a cell with no offset and its own size, as `drawn_size` gives that.
glm::dvec2 drawn_offset(const Tile& tile, const TileGrid& grid) {
    const glm::dvec2 size = drawn_size(tile, grid);
    const glm::dvec2 room = tile.sizing == TileSizing::own_size ? size : glm::dvec2(grid.cell_size);
    return glm::dvec2(tile.offset) * size / glm::dvec2(tile.rect.size()) +
           (room - size) * glm::dvec2(0.5, -0.5);
}

void set_image(TiledElement& parent, const std::string& file, glm::ivec2 size) {
    parent.add("image").set("source", file).set("width", size.x).set("height", size.y);
}

}  // namespace

void Tilesets::add_image(TiledElement& parent, const std::string& label, const Bitmap& picture) {
    set_image(parent, job_.files.add_picture(label, picture), picture.size);
}

Tilesets::Table Tilesets::sort_into_sets(const LaidLayer& layer, glm::dvec2 scale) {
    const std::uint32_t count = layer.map->tiles->count();
    Table table{layer.map, scale, layer.filter};
    table.set_of.resize(count + 1);
    table.entries.resize(count + 1);
    // The like tiles of one image are a sheet. All others that have one offset are a collection.
    using Likeness = std::tuple<const TileImage*, int, int, double, double>;
    const auto likeness_of = [&](const Tile& tile, bool in_sheet) {
        const glm::dvec2 offset = drawn_offset(tile, layer.map->grid);
        const glm::ivec2 size = in_sheet ? tile.rect.size() : glm::ivec2(0);
        return Likeness{in_sheet ? tile.image.get() : nullptr, size.x, size.y, offset.x, offset.y};
    };
    std::map<Likeness, int> alike;
    for (std::uint32_t number = 1; number <= count; ++number) {
        if (table[number].image) ++alike[likeness_of(table[number], true)];
    }
    std::map<Likeness, std::size_t> sets;
    for (std::uint32_t number = 1; number <= count; ++number) {
        const Tile& tile = table[number];
        if (!tile.image) continue;
        const bool in_sheet =
            alike[likeness_of(tile, true)] > 1 && tile.rect.size() != tile.image->bitmap.size;
        const auto [set, is_new] = sets.try_emplace(likeness_of(tile, in_sheet), table.sets.size());
        if (is_new) table.sets.emplace_back();
        table.sets[set->second].push_back(number);
        table.set_of[number] = set->second;
    }
    return table;
}

Tilesets::Entry Tilesets::find(const LaidLayer& layer, glm::dvec2 scale, TileCell tile) {
    Table& table = tables_[{layer.map->tiles.get(), scale.x, scale.y, layer.filter}];
    if (!table.map) table = sort_into_sets(layer, scale);
    const std::uint32_t number = tile_number(tile);
    if (table.entries[number].gid == 0) write_set(table, table.sets[table.set_of[number]]);
    return table.entries[number];
}

TiledElement& Tilesets::start_tileset(const std::string& name) {
    return holder_.add("tileset")
        .set("firstgid", static_cast<double>(next_gid_))
        .set("name", name)
        .set("margin", 0)
        .set("spacing", 0)
        .set("columns", 0)
        .set("objectalignment", std::string("bottomleft"));
}

void Tilesets::write_set(Table& table, std::span<const std::uint32_t> numbers) {
    SCENERY_ASSERT(!pictures_);
    job_.rasterizer.report_progress();
    const TileGrid& grid = table.map->grid;
    const Tile& first = table[numbers.front()];
    const auto size_of = [&](const Tile& tile) { return whole_pixels(drawn_size(tile, grid) * table.scale); };
    const auto picture_at = [&](std::uint32_t number) {
        return resized(picture_of(table[number]), size_of(table[number]), table.filter);
    };
    const std::size_t index = holder_.children.size();
    TiledElement& tileset = start_tileset(index == 0 ? "tiles" : "tiles " + std::to_string(index + 1));
    const glm::dvec2 offset = glm::round(drawn_offset(first, grid) * table.scale);
    if (offset != glm::dvec2(0)) tileset.add("tileoffset").set("x", offset.x).set("y", offset.y);

    const std::uint32_t first_gid = next_gid_;
    glm::ivec2 largest(0);
    bool is_sheet = numbers.size() > 1;
    int columns = 0;
    for (const std::uint32_t number : numbers) {
        const Tile& tile = table[number];
        table.entries[number] = {next_gid_++, offset / glm::dvec2(size_of(tile))};
        largest = glm::max(largest, size_of(tile));
        is_sheet = is_sheet && tile.image == first.image && size_of(tile) == size_of(first);
        if (tile.rect.min.y == first.rect.min.y) ++columns;
    }
    const int count = static_cast<int>(numbers.size());
    const glm::ivec2 cells(columns, (count - 1) / columns + 1);
    is_sheet = is_sheet && fits_an_image(glm::dvec2(cells) * glm::dvec2(largest));
    tileset.set("tilewidth", largest.x).set("tileheight", largest.y).set("tilecount", count);
    if (is_sheet) {
        Bitmap sheet(cells * largest);
        for (int at = 0; at < count; ++at)
            paste(sheet, picture_at(numbers[at]), glm::ivec2(at % columns, at / columns) * largest);
        add_image(tileset.set("columns", columns).set("tilecount", cells.x * cells.y), "tiles", sheet);
        next_gid_ = first_gid + cells.x * cells.y;
    }
    for (int at = 0; at < count; ++at) {
        if (is_sheet && !table[numbers[at]].details) continue;
        TiledElement& tile = tileset.add("tile").set("id", at);
        if (!is_sheet) add_image(tile, "tile", picture_at(numbers[at]));
        if (table[numbers[at]].details) write_details(table, numbers[at], first_gid, tile);
    }
}

void Tilesets::write_details(const Table& table, std::uint32_t number, std::uint32_t first_gid,
                             TiledElement& tile) {
    const Tile& own = table[number];
    const TileDetails& details = *own.details;
    if (details.metadata)
        describe(tile, {.type = details.metadata->type, .properties = details.metadata->properties});
    if (!details.shapes.empty()) {
        TiledElement& shapes = add_object_layer(tile, "");
        const glm::dvec2 scale = drawn_size(own, table.map->grid) * table.scale / glm::dvec2(own.rect.size());
        int id = 0;
        for (const MapShape& shape : details.shapes) {
            TiledElement& object =
                add_shape_object(shapes, body_of_shape(shape, Transform::of({0, 0}, 0, scale)), {});
            object.set("id", ++id);
            if (shape.metadata) describe(object, *shape.metadata);
        }
    }
    if (details.frames.empty()) return;
    const auto is_in_set = [&](const TileFrame& frame) {
        return table.map->tiles->drawn_number(frame.number) != 0 &&
               table.set_of[frame.number] == table.set_of[number];
    };
    if (!std::ranges::all_of(details.frames, is_in_set)) {
        job_.losses.note("animations whose frames are missing or lie in several sheets");
        return;
    }
    TiledElement& animation = tile.add("animation");
    for (const TileFrame& frame : details.frames) {
        animation.add("frame")
            .set("tileid", static_cast<double>(table.entries[frame.number].gid - first_gid))
            .set("duration", static_cast<double>(frame.milliseconds));
    }
}

std::uint32_t Tilesets::add_picture(const std::string& label, const Bitmap& picture) {
    if (!pictures_) {
        pictures_ = &start_tileset("pictures");
        first_picture_ = next_gid_;
    }
    const std::string file = job_.files.add_picture(label, picture);
    const auto [known, is_new] = picture_gids_.try_emplace(file, next_gid_);
    if (!is_new) return known->second;
    set_image(pictures_->add("tile").set("id", static_cast<double>(next_gid_++ - first_picture_)), file,
              picture.size);
    largest_picture_ = glm::max(largest_picture_, picture.size);
    pictures_->set("tilewidth", largest_picture_.x)
        .set("tileheight", largest_picture_.y)
        .set("tilecount", static_cast<double>(picture_gids_.size()));
    return known->second;
}

}  // namespace scenery
