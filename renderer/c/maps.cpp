#include <scenery/maps.h>

#include "renderer/base/text.h"
#include "renderer/c/open_scene.h"

using namespace scenery;
using namespace scenery::c;

static_assert(SCENERY_MAP_PLACED_TILES == static_cast<int>(MapLayerKind::placed_tiles));
static_assert(SCENERY_OBJECT_ENTITY == static_cast<int>(MapObjectKind::entity));

namespace {

/// Runs `call(scene, map)`.
template <typename Call>
SceneryStatus with_map(SceneryScene scene, SceneryMap map, const Call& call) {
    return with_scene(scene, [&](OpenScene& open) { call(open.scene, MapId{map.layer, map.index}); });
}

SceneryMapLayer map_layer_in(Result& result, const MapLayerInfo& layer) {
    std::string path;
    for (const std::string& group : layer.groups) path += group + '/';
    return {.name = result.text(layer.name),
            .path = result.text(path + layer.name),
            .kind = static_cast<SceneryMapLayerKind>(layer.kind),
            .type = result.text(layer.type),
            .properties = result.properties(layer.properties),
            .visible = layer.visible,
            .opacity = layer.opacity,
            .parallax = to_c(layer.parallax)};
}

SceneryMapObject map_object_in(Result& result, const MapObject& object) {
    return {.id = result.text(object.id),
            .name = result.text(object.name),
            .type = result.text(object.type),
            .properties = result.properties(object.properties),
            .kind = static_cast<SceneryObjectKind>(object.kind),
            .map_layer = object.map_layer,
            .visible = object.visible,
            .position = to_c(object.position),
            .size = to_c(object.size),
            .rotation = object.rotation,
            .bounds = to_c(object.bounds),
            .points = result.points(object.points),
            .point_count = object.points.size(),
            .text = result.text(object.text),
            .tile = object.tile};
}

}  // namespace

SceneryStatus scenery_map_count(SceneryScene scene, size_t layer, size_t* count) {
    return with_scene(
        scene, [&](const OpenScene& open) { required(count, "count") = map_count(open.scene, layer); });
}

SceneryStatus scenery_map_at(SceneryScene scene, size_t layer, SceneryVec2 point, SceneryMap* map) {
    return with_scene(scene, [&](const OpenScene& open) {
        required(map, "map") = {layer, found(map_at(open.scene, layer, from_c(point)), "map there").index};
    });
}

SceneryStatus scenery_map_info(SceneryScene scene, SceneryMap map, const SceneryMapInfo** info) {
    return with_map(scene, map, [&](const Scene& open, MapId id) {
        const MapInfo own = map_info(open, id);
        const std::vector<MapLayerInfo> layers = map_layers(open, id);
        Result result;
        const auto convert = [&](const MapLayerInfo& layer) { return map_layer_in(result, layer); };
        result.give_one<SceneryMapInfo>({.name = result.text(own.name),
                                         .type = result.text(own.type),
                                         .properties = result.properties(own.properties),
                                         .bounds = to_c(own.bounds),
                                         .columns = own.columns,
                                         .rows = own.rows,
                                         .cell_size = to_c(own.cell_size),
                                         .layers = result.list(layers, convert),
                                         .layer_count = layers.size()},
                                        info);
    });
}

SceneryStatus scenery_find_map_layer(SceneryScene scene, SceneryMap map, const char* name,
                                     size_t* map_layer) {
    return with_map(scene, map, [&](const Scene& open, MapId id) {
        const std::string wanted = required_text(name, "name");
        required(map_layer, "map_layer") =
            found(find_map_layer(open, id, wanted), "layer in the map called " + quoted_briefly(wanted));
    });
}

SceneryStatus scenery_map_objects(SceneryScene scene, SceneryMap map, const SceneryMapObject** objects,
                                  size_t* count) {
    return with_map(scene, map, [&](const Scene& open, MapId id) {
        Result result;
        const auto convert = [&](const MapObject& object) { return map_object_in(result, object); };
        result.give_list(map_objects(open, id), convert, objects, count);
    });
}

SceneryStatus scenery_world_to_cell(SceneryScene scene, SceneryMap map, size_t map_layer, SceneryVec2 point,
                                    SceneryCell* cell) {
    return with_map(scene, map, [&](const Scene& open, MapId id) {
        const auto [x, y] = world_to_cell(open, id, map_layer, from_c(point));
        required(cell, "cell") = {x, y};
    });
}

SceneryStatus scenery_cell_to_world(SceneryScene scene, SceneryMap map, size_t map_layer, SceneryCell cell,
                                    SceneryVec2* middle) {
    return with_map(scene, map, [&](const Scene& open, MapId id) {
        required(middle, "middle") = to_c(cell_to_world(open, id, map_layer, {cell.x, cell.y}));
    });
}

SceneryStatus scenery_get_tile(SceneryScene scene, SceneryMap map, size_t map_layer, SceneryCell cell,
                               uint32_t* tile) {
    return with_map(scene, map, [&](const Scene& open, MapId id) {
        required(tile, "tile") = get_tile(open, id, map_layer, {cell.x, cell.y});
    });
}

SceneryStatus scenery_tile_info(SceneryScene scene, SceneryMap map, uint32_t tile,
                                const SceneryTileInfo** info) {
    return with_map(scene, map, [&](const Scene& open, MapId id) {
        const TileInfo own = tile_info(open, id, tile);
        Result result;
        result.give_one<SceneryTileInfo>({result.text(own.type), result.properties(own.properties)}, info);
    });
}

SceneryStatus scenery_set_tile(SceneryScene scene, SceneryMap map, size_t map_layer, SceneryCell cell,
                               uint32_t tile) {
    const SceneryTileChange change{map_layer, cell, tile};
    return scenery_set_tiles(scene, map, &change, 1);
}

SceneryStatus scenery_set_tiles(SceneryScene scene, SceneryMap map, const SceneryTileChange* changes,
                                size_t count) {
    return with_map(scene, map, [&](Scene& open, MapId id) {
        std::vector<TileChange> own;
        for (const auto& [map_layer, cell, tile] : required_list(changes, count, "changes"))
            own.push_back({map_layer, {cell.x, cell.y}, tile});
        set_tiles(open, id, own);
    });
}

SceneryStatus scenery_changed_tiles(SceneryScene scene, SceneryMap map, const SceneryTileChange** changes,
                                    size_t* count) {
    return with_map(scene, map, [&](const Scene& open, MapId id) {
        const auto convert = [](const TileChange& change) {
            return SceneryTileChange{change.map_layer, {change.cell.x, change.cell.y}, change.tile};
        };
        Result().give_list(changed_tiles(open, id), convert, changes, count);
    });
}
