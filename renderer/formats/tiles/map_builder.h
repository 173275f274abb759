#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "renderer/scene/tiles/tile_map.h"

namespace scenery {

/// A layer that is still being read. Its chunks are made last, when all the tiles are known.
struct DraftLayer {
    explicit DraftLayer(std::size_t most_chunks) : cells(layer, most_chunks) {}
    DraftLayer(const DraftLayer&) = delete;
    DraftLayer& operator=(const DraftLayer&) = delete;

    MapLayer layer;
    CellWriter cells;
    std::vector<TileQuad> placed;
    std::map<std::size_t, MeaningRef> meanings;  ///< By index in `placed`.
};

/// How a sheet is cut into tiles.
struct SheetCut {
    glm::ivec2 tile_size{1};
    int margin = 0;
    int spacing = 0;

    /// Columns and rows in an image of that size.
    [[nodiscard]] glm::ivec2 count(glm::ivec2 image_size) const;
};

/// What the readers of all formats fill in. It keeps them within the limits: past one, a call throws `Error`
/// with no file or place.
class MapBuilder {
public:
    /// Problems are filed under the scene layer's `key`.
    explicit MapBuilder(std::string key) : key_(std::move(key)) {}

    [[nodiscard]] TileMap& map() { return map_; }

    /// Notes `file` as one to watch, and reads it.
    [[nodiscard]] std::string read(const std::filesystem::path& file);
    /// Read once however often it is named. Null, with the problem noted, if it cannot be used.
    [[nodiscard]] TileImageRef image(const std::filesystem::path& file,
                                     std::optional<Color> transparent = {});
    [[nodiscard]] TileImageRef adopt_image(Bitmap bitmap, std::optional<Color> transparent = {});

    /// Returns the tile's number.
    std::uint32_t add_tile(Tile tile);
    /// Adds a copy of `model` for each cell of its image, and returns how many columns and rows they are.
    glm::ivec2 add_sheet(Tile model, const SheetCut& cut);
    /// A tile that has not been added yet is added, as are any before it, with no image.
    [[nodiscard]] Tile& tile(std::uint64_t number);
    void set_picture(Tile& tile, TileImageRef image, const IntRect& rect);
    [[nodiscard]] std::uint32_t tile_count() const { return static_cast<std::uint32_t>(tiles_.size()); }

    /// On top of the others. Write all of its cells before adding the next.
    DraftLayer& add_layer(MapLayerLook look);
    void count_items(std::size_t count);
    /// Text that is copied counts as items, by its length.
    void count_text(std::string_view text) { count_items(text.size() / 64); }
    void count_declared_cells(glm::ivec2 size);

    /// Notes a problem, once for each `subject`. `describe` is called only if it is to be listed.
    void report(Severity severity, const std::string& subject, const std::function<std::string()>& describe);
    void report(const Error& error);

    /// A `CellWriter` can go on from the result.
    [[nodiscard]] std::shared_ptr<TileMap> finish();
    /// A map that is one marker, with the files that were tried and why it came to nothing.
    [[nodiscard]] std::shared_ptr<TileMap> give_up(const Error& error);

private:
    std::string key_;
    TileMap map_;
    std::vector<Tile> tiles_;
    std::deque<DraftLayer> layers_;
    std::set<std::filesystem::path> files_;
    std::map<std::pair<std::filesystem::path, std::string>, TileImageRef> images_;
    std::set<std::filesystem::path> broken_images_;
    std::set<std::string> subjects_;
    std::array<std::size_t, 2> reported_{};  ///< By severity.
    std::size_t chunks_ = 0;
    std::int64_t items_ = 0;
    std::int64_t declared_cells_ = 0;
    std::int64_t image_pixels_ = 0;
    std::int64_t tile_pixels_ = 0;
};

/// The place of a tile drawn upright on `rect`.
[[nodiscard]] inline Transform placed_on(const Rect& rect) {
    return {rect.min, {rect.size().x, 0}, {0, rect.size().y}};
}

}  // namespace scenery
