#include "renderer/formats/tiled/tilesets.h"

#include <fmt/core.h>

#include "renderer/formats/files.h"
#include "renderer/formats/images.h"
#include "renderer/formats/tiled/cell_data.h"
#include "renderer/formats/tiled/objects.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

int read_pixels(const TiledNode& node, const char* name, int min, std::optional<int> absent = {}) {
    return static_cast<int>(node.integer(name, min, max_image_side, absent));
}

std::optional<glm::dvec2> read_object_alignment(const TiledNode& tileset) {
    const std::size_t index =
        tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                           "right", "bottomleft", "bottom", "bottomright"});
    if (index == 0) return std::nullopt;
    return glm::dvec2(glm::ivec2((index - 1) % 3, (index - 1) / 3)) / 2.0;
}

/// What all the tiles of a tileset have in common.
Tile read_model_tile(const TiledNode& tileset) {
    Tile model;
    if (const std::optional<TiledNode> offset = tileset.child("tileoffset"))
        model.offset = glm::ivec2(offset->pair("x", "y"));
    if (tileset.choice("tilerendersize", {"tile", "grid"}) == 1) model.sizing = TileSizing::fill_cell;
    model.keeps_aspect = tileset.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    return model;
}

/// The tiles that say something of themselves, each with its id.
std::vector<std::pair<std::int64_t, TiledNode>> listed_tiles(const TiledNode& tileset) {
    std::vector<std::pair<std::int64_t, TiledNode>> tiles;
    const std::optional<JsonNode> list = tileset.json() ? tileset.json()->find("tiles") : std::nullopt;
    if (list && list->is(JsonType::object)) {
        // Before Tiled 1.2 the ids were the keys of an object.
        for (const JsonNode member : list->members()) {
            const double id = parse_tiled_number(member.key()).value_or(-1);
            if (id < 0 || id > tile_number_mask) member.fail("expected a tile's id as the key");
            tiles.emplace_back(static_cast<std::int64_t>(id), TiledNode(tileset.file(), member));
        }
        return tiles;
    }
    for (const TiledNode& tile : tileset.children("tile", "tiles"))
        tiles.emplace_back(tile.integer("id", 0, tile_number_mask), tile);
    return tiles;
}

/// The grid that the collision shapes of an isometric tileset are drawn on; nothing for any other.
std::optional<TileGrid> read_collision_grid(const TiledNode& tileset) {
    const std::optional<TiledNode> grid = tileset.child("grid");
    if (!grid || grid->text("orientation") != "isometric") return std::nullopt;
    return TileGrid{.orientation = Orientation::isometric,
                    .cell_size = {read_pixels(*grid, "width", 1), read_pixels(*grid, "height", 1)},
                    .rows = 1};
}

}  // namespace

ReferenceChain::ReferenceChain(std::vector<std::filesystem::path>& chain, const std::filesystem::path& file)
    : chain_(chain) {
    constexpr std::size_t longest_chain = 16;
    const auto earlier = std::ranges::find(chain, file);
    if (earlier != chain.end()) {
        std::string cycle;
        for (auto link = earlier; link != chain.end(); ++link) cycle += link->filename().string() + " -> ";
        throw Error(display_name(chain.back()), "",
                    "a cycle of references: " + cycle + file.filename().string());
    }
    if (chain.size() == longest_chain) {
        throw Error(display_name(chain.back()), "",
                    fmt::format("a chain of references longer than the limit of {} files", longest_chain));
    }
    chain.push_back(file);
}

std::optional<TileImageRef> TilesetReader::read_image_of(const TiledNode& owner) {
    const std::optional<TiledNode> image = owner.json() ? owner : owner.child("image");
    if (!image) return std::nullopt;
    const char* const key = owner.json() ? "image" : "source";
    const std::optional<Color> transparent = image->color(owner.json() ? "transparentcolor" : "trans");
    const std::string_view source = image->text(key);
    if (!source.empty() && !source.starts_with("data:")) return builder_.image(image->path(key), transparent);

    const std::string_view embedded =
        source.empty() ? image->xml().child_value("data") : source.substr(source.find(',') + 1);
    if (embedded.empty()) return std::nullopt;
    return builder_.adopt_image(
        decode_image(decode_base64(embedded, *image), display_name(owner.file().path())), transparent);
}

TilesetRange TilesetReader::read(const TiledNode& node) {
    return node.has("source") ? read(node.path("source")) : read_embedded(node);
}

TilesetRange TilesetReader::read(const std::filesystem::path& file) {
    if (const auto known = files_.find(file); known != files_.end()) return known->second;
    TilesetRange range{.name = file.filename().string(), .broken = true};
    try {
        const ReferenceChain link(chain_, file);
        const TiledFile tileset(builder_.read(file), file);
        range = read(tileset.root("tileset"));
    } catch (const Error& error) {
        if (error.diagnostic().file.empty()) throw;
        builder_.report(error);
        builder_.map().tiles_missing = true;
    }
    return files_[file] = range;
}

TilesetRange TilesetReader::read_embedded(const TiledNode& node) {
    TilesetRange range{.name = quoted_briefly(node.text("name")),
                       .before = builder_.tile_count(),
                       .tile_size = {read_pixels(node, "tilewidth", 0), read_pixels(node, "tileheight", 0)},
                       .alignment = read_object_alignment(node)};
    Tile model = read_model_tile(node);
    if (const std::optional<TileImageRef> sheet = read_image_of(node)) {
        const SheetCut cut{{read_pixels(node, "tilewidth", 1), read_pixels(node, "tileheight", 1)},
                           read_pixels(node, "margin", 0, 0),
                           read_pixels(node, "spacing", 0, 0)};
        model.image = *sheet;
        range.broken = !model.image;
        if (model.image) range.columns = builder_.add_sheet(model, cut).x;
    }
    const auto tiles = listed_tiles(node);
    for (const auto& [id, tile] : tiles) read_tile(tile, id, model, range);
    range.count = builder_.tile_count() - range.before;

    const std::optional<TileGrid> grid = read_collision_grid(node);
    for (const auto& [id, tile] : tiles) {
        if (id < range.count) read_details(grid, tile, range, builder_.tile(range.before + id + 1));
    }
    return range;
}

void TilesetReader::read_tile(const TiledNode& node, std::int64_t id, const Tile& model,
                              TilesetRange& range) {
    const std::optional<TileImageRef> image = read_image_of(node);
    if (!image) return;
    Tile& tile = builder_.tile(range.before + id + 1) = model;
    if (!*image) {
        range.broken = true;
        tile.image = nullptr;
        return;
    }
    const glm::ivec2 size = (*image)->bitmap.size;
    const IntRect part =
        IntRect::at({read_pixels(node, "x", 0, 0), read_pixels(node, "y", 0, 0)},
                    {read_pixels(node, "width", 0, size.x), read_pixels(node, "height", 0, size.y)});
    builder_.set_picture(tile, *image, part.clipped({{0, 0}, size}));
}

void TilesetReader::read_details(const std::optional<TileGrid>& grid, const TiledNode& node,
                                 const TilesetRange& range, Tile& tile) {
    TileDetails details{.meaning = read_meaning(node, nullptr, builder_)};
    const std::optional<TiledNode> animation = node.json() ? node : node.child("animation");
    for (const TiledNode& frame :
         animation ? animation->children("frame", "animation") : std::vector<TiledNode>()) {
        builder_.count_items(1);
        const std::int64_t id = frame.integer("tileid", 0, tile_number_mask);
        const bool exists = id < range.count && builder_.tile(range.before + id + 1).image;
        if (!exists && !range.broken) {
            builder_.report(Severity::error, "frames of " + range.name, [&] {
                return frame
                    .diagnostic(fmt::format("an animation shows tile {}, which the tileset lacks", id))
                    .text();
            });
        }
        details.frames.push_back({exists ? static_cast<std::uint32_t>(range.before + id + 1) : 0,
                                  static_cast<std::uint32_t>(frame.integer("duration", 0, INT32_MAX))});
    }
    if (const std::optional<TiledNode> group = node.child("objectgroup")) {
        Transform space = grid ? grid->object_space() : Transform{};
        if (grid) space.origin.y += tile.rect.size().y - grid->cell_size.y;
        for (const TiledNode& object : group->children("object", "objects"))
            details.shapes.push_back(read_tiled_object(object, {}, builder_).placed_shape(space));
    }
    tile.details = std::make_shared<TileDetails>(std::move(details));
}

}  // namespace scenery
