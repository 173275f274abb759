#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <vector>

#include "renderer/scene/tiles/tile_map.h"

namespace scenery {

/// Many maps side by side, each read only when it is asked for. Any thread may call anything.
class MapWorld {
public:
    using MapRef = std::shared_ptr<const TileMap>;

    struct Place {
        std::filesystem::path file;
        Rect area;  ///< In the world's pixels. The map's pixel (0, 0) is at its corner.
    };

    struct Member {
        std::size_t index = 0;
        MapRef map;  ///< Null if it is not in memory.
    };

    struct Budget {
        std::size_t kept_bytes = std::size_t{256} << 20;  ///< Past this, maps that nothing holds are dropped.
        std::size_t most_bytes = std::size_t{1} << 30;
    };

    /// `read` does not throw `Error`: a failure is among the map's problems. One call runs at a time.
    using Reader = std::function<MapRef(const std::filesystem::path&)>;

    MapWorld(std::vector<Place> places, Reader read, Budget budget);

    /// Back to front.
    [[nodiscard]] std::span<const Place> places() const { return places_; }

    /// The maps that may show in `window`, back to front. As tiles hang over a map's edge, that is each
    /// within its own size of it.
    [[nodiscard]] std::vector<Member> near(const Rect& window) const;
    [[nodiscard]] std::vector<Member> in_memory() const;

    /// Reads the map unless it is in memory. Throws `Error` if the maps that are held leave no room.
    MapRef load(std::size_t index);

    /// Adds the files, layer names and animation of every map that has been read.
    void add_to(LayerSummary& summary) const;
    /// Grows with each map that is read.
    [[nodiscard]] std::size_t loads() const;

private:
    struct State {
        MapRef map;
        Rect reach;  ///< All that it may draw on.
        std::uint64_t last_wanted = 0;
    };

    void make_room();
    void keep(std::size_t index, const MapRef& map);
    void count_bytes(const TileMap& map, int copies);

    const std::vector<Place> places_;
    const Reader read_;
    const Budget budget_;

    std::mutex reading_;
    mutable std::mutex mutex_;  ///< For all below.
    mutable std::vector<State> states_;
    mutable std::uint64_t clock_ = 0;
    std::map<const void*, int> users_;  ///< Of each table and image, which count once.
    std::int64_t bytes_ = 0;
    std::size_t loads_ = 0;
    std::set<std::filesystem::path> files_;
    std::vector<std::string> layer_names_;
    std::set<std::string> known_names_;
    bool animated_ = false;
};

}  // namespace scenery
