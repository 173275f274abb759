#include "renderer/formats/tiles/map_builder.h"

#include <fmt/core.h>

#include <atomic>

#include "renderer/formats/files.h"
#include "renderer/formats/images.h"
#include "renderer/scene/tiles/limits.h"

namespace scenery {
namespace {

/// Of each severity.
constexpr std::size_t most_map_problems = 100;

void check_map_limit(std::uint64_t amount, std::uint64_t limit, std::string_view unit) {
    if (amount > limit)
        throw Error("", "", fmt::format("the map has more than the limit of {} {}", limit, unit));
}

std::vector<ChunkRef> seal_batches(DraftLayer& draft, const TileMap& map) {
    std::vector<ChunkRef> batches;
    for (std::size_t first = 0; first < draft.placed.size(); first += chunk_cells) {
        const std::size_t end = std::min(draft.placed.size(), first + chunk_cells);
        TileChunk batch{.first_cell = {static_cast<int>(batches.size()), 0}};
        batch.placed.assign(draft.placed.data() + first, draft.placed.data() + end);
        for (auto at = draft.meanings.lower_bound(first); at != draft.meanings.lower_bound(end); ++at)
            batch.meanings.emplace_back(at->first - first, at->second);
        batches.push_back(seal_chunk(std::move(batch), map.grid, *map.tiles));
    }
    return batches;
}

}  // namespace

glm::ivec2 SheetCut::count(glm::ivec2 image_size) const {
    const glm::ivec2 fit = (image_size - margin + spacing) / (tile_size + spacing);
    return fit.x > 0 && fit.y > 0 ? fit : glm::ivec2(0);
}

std::string MapBuilder::read(const std::filesystem::path& file) {
    check_map_limit(files_.size() + 1, max_map_files, "files");
    files_.insert(file);
    // A pipe or a device would never end.
    std::error_code ignored;
    if (std::filesystem::is_other(file, ignored))
        throw Error(display_name(file), "", "this is not an ordinary file");
    std::string bytes = read_file(file);
    count_items(bytes.size() / 1024);  // Or a small map could have one large file read again and again.
    return bytes;
}

TileImageRef MapBuilder::image(const std::filesystem::path& file, std::optional<Color> transparent) {
    const auto [known, is_new] = images_.try_emplace({file, transparent ? to_hex(*transparent) : ""});
    if (!is_new || broken_images_.contains(file)) return known->second;
    try {
        known->second = adopt_image(decode_image(read(file), display_name(file)), transparent);
    } catch (const Error& error) {
        if (error.diagnostic().file.empty()) throw;
        report(error);
        broken_images_.insert(file);
        map_.tiles_missing = true;
    }
    return known->second;
}

TileImageRef MapBuilder::adopt_image(Bitmap bitmap, std::optional<Color> transparent) {
    check_map_limit(image_pixels_ += std::ssize(bitmap.pixels), max_map_image_pixels, "pixels of images");
    if (transparent) std::ranges::replace(bitmap.pixels, with_alpha(*transparent, 255), Color{0, 0, 0, 0});
    return make_tile_image(std::move(bitmap));
}

Tile& MapBuilder::tile(std::uint64_t number) {
    check_map_limit(number, max_map_tiles, "tiles");
    if (number > tiles_.size()) tiles_.resize(number);
    return tiles_[number - 1];
}

void MapBuilder::set_picture(Tile& tile, TileImageRef image, const IntRect& rect) {
    check_map_limit(tile_pixels_ += static_cast<std::int64_t>(rect.area()), 4 * max_map_image_pixels,
                    "pixels of tiles");
    tile.image = rect.empty() ? nullptr : std::move(image);
    tile.rect = rect;
}

std::uint32_t MapBuilder::add_tile(Tile tile) {
    Tile& added = this->tile(tiles_.size() + 1) = std::move(tile);
    set_picture(added, added.image, added.rect);
    return tile_count();
}

glm::ivec2 MapBuilder::add_sheet(Tile model, const SheetCut& cut) {
    const glm::ivec2 count = cut.count(model.image->bitmap.size);
    check_map_limit(tiles_.size() + static_cast<std::size_t>(count.x) * count.y, max_map_tiles, "tiles");
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            model.rect =
                IntRect::at(cut.margin + glm::ivec2(x, y) * (cut.tile_size + cut.spacing), cut.tile_size);
            add_tile(model);
        }
    }
    return count;
}

DraftLayer& MapBuilder::add_layer(MapLayerLook look) {
    check_map_limit(layers_.size() + 1, max_map_layers, "layers");
    count_items(look.names.size());
    for (const std::string& name : look.names) count_text(name);
    if (!layers_.empty()) chunks_ += layers_.back().cells.chunks_written();
    DraftLayer& draft = layers_.emplace_back(max_map_cells / chunk_cells - chunks_);
    draft.layer.look = std::move(look);
    return draft;
}

void MapBuilder::count_items(std::size_t count) {
    check_map_limit(items_ += static_cast<std::int64_t>(count), max_map_items,
                    "objects, points, properties and placed tiles");
}

void MapBuilder::count_declared_cells(glm::ivec2 size) {
    check_map_limit(declared_cells_ += std::int64_t{size.x} * size.y, max_declared_cells,
                    "cells, counting the empty ones");
}

void MapBuilder::report(Severity severity, const std::string& subject,
                        const std::function<std::string()>& describe) {
    std::size_t& count = reported_[static_cast<std::size_t>(severity)];
    if (count > most_map_problems || !subjects_.insert(subject).second) return;
    map_.problems.push_back({key_, count++ == most_map_problems ? "and more" : describe(), severity});
}

void MapBuilder::report(const Error& error) {
    report(Severity::error, error.what(), [&] { return error.what(); });
}

std::shared_ptr<TileMap> MapBuilder::finish() {
    static std::atomic<std::uint64_t> readings = 0;
    map_.reading = ++readings;
    map_.files.assign(files_.begin(), files_.end());
    map_.tiles = std::make_shared<TileTable>(std::move(tiles_));
    for (DraftLayer& draft : layers_) {
        draft.layer.chunks =
            draft.placed.empty() ? draft.cells.finish(map_.grid, *map_.tiles) : seal_batches(draft, map_);
        draft.layer.survey();
        map_.layers.push_back(std::make_shared<MapLayer>(std::move(draft.layer)));
    }
    return std::make_shared<TileMap>(std::move(map_));
}

std::shared_ptr<TileMap> MapBuilder::give_up(const Error& error) {
    constexpr double marker_size = 256;
    map_ = {.frame = Rect{{0, 0}, glm::dvec2(marker_size)},
            .problems = {{key_, error.what()}},
            .unreadable = true,
            .tiles_missing = true};
    tiles_.clear();
    layers_.clear();
    return finish();
}

}  // namespace scenery
