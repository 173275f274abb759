#include "app/editor/commands/tile_commands.h"

#include <fmt/format.h>

#include "app/editor/commands/layer_commands.h"
#include "renderer/base/text.h"

namespace scenery {

const TilemapLayer* tilemap_of(const Session& session, std::size_t layer) {
    return std::get_if<TilemapLayer>(&session.document().layers[layer].content);
}

std::optional<std::size_t> layer_for_tiles(const Session& session) {
    std::optional<std::size_t> topmost;
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        const TilemapLayer* map = tilemap_of(session, layer);
        if (!map || !is_paintable(*map) || !session.editable(layer)) continue;
        if (layer == session.active_layer) return layer;
        topmost = layer;
    }
    return topmost;
}

TileTarget find_tile_target(const Session& session, std::string_view name) {
    std::vector<TileTarget> matches;
    std::vector<std::string> known;
    std::optional<TileTarget> whole_map;
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        const TilemapLayer* map = tilemap_of(session, layer);
        if (!map) continue;
        const std::string& map_name = session.document().layers[layer].settings.name;
        if (map_name == name && !whole_map) whole_map = {layer, 0};
        const std::vector<std::string> names = inner_layer_names(*map);
        for (std::size_t inner = 0; inner < names.size(); ++inner) {
            const std::string path = map_name.empty() ? names[inner] : map_name + '/' + names[inner];
            if (names[inner] == name || path == name) matches.push_back({layer, inner});
            known.push_back(quoted_briefly(path));
        }
    }
    if (whole_map) {
        const auto within = std::ranges::find(matches, whole_map->layer, &TileTarget::layer);
        return within == matches.end() ? *whole_map : *within;
    }
    if (matches.size() == 1) return matches.front();
    if (known.empty()) throw Error("", "", "the scene has no tile layers");
    throw Error(
        "", "",
        fmt::format("{} tile layer is called {}; the tile layers are {}",
                    matches.empty() ? "no" : "more than one", quoted_briefly(name), fmt::join(known, ", ")));
}

void paint_cells(Session& session, TileTarget target, std::span<const CellPaint> cells, Phase phase) {
    require_unlocked(session, target.layer);
    if (!tilemap_of(session, target.layer))
        throw Error("", "", fmt::format("layer {} is no tile map", target.layer));
    session.perform("Paint", PaintCells{target.layer, target.inner, {cells.begin(), cells.end()}}, phase);
}

TileCell mirrored_tile(TileCell tile, bool left_to_right) {
    return tile ^ (left_to_right ? flip_horizontal : flip_vertical);
}

TileCell turned_tile(TileCell tile) {
    // A quarter turn is a diagonal flip and then a horizontal one; the diagonal flip trades the earlier two.
    const TileCell horizontal = (tile & flip_vertical) != 0 ? 0 : flip_horizontal;
    const TileCell vertical = (tile & flip_horizontal) != 0 ? flip_vertical : 0;
    return ((tile & ~(flip_horizontal | flip_vertical)) ^ flip_diagonal) | horizontal | vertical;
}

}  // namespace scenery
