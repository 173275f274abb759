#include "renderer/scene/tiles/bodies.h"

#include <fmt/core.h>

#include "renderer/scene/body_shapes.h"
#include "renderer/scene/tiles/box_merger.h"
#include "renderer/scene/tiles/limits.h"
#include "renderer/scene/tiles/map_world.h"

namespace scenery {
namespace {

bool is_upright(const Transform& place) {
    return (place.x_axis.y == 0 && place.y_axis.x == 0) || (place.x_axis.x == 0 && place.y_axis.y == 0);
}

bool names_platform(std::string_view text) {
    std::string letters;
    for (const char letter : text) {
        if (letter >= 'a' && letter <= 'z') letters += letter;
        if (letter >= 'A' && letter <= 'Z') letters += static_cast<char>(letter - 'A' + 'a');
    }
    return std::ranges::any_of(std::array{"oneway", "platform", "through", "thru", "semisolid"},
                               [&](const char* word) { return letters.find(word) != std::string::npos; });
}

/// Whether each top edge is a floor of its own, which stacking two boxes into one would lose.
bool is_platform(const Metadata& metadata) {
    const auto says_so = [](const Properties::value_type& property) {
        const auto* text = std::get_if<std::string>(&property.second);
        return (names_platform(property.first) && property.second != PropertyValue(false)) ||
               (text && names_platform(*text));
    };
    return names_platform(metadata.name) || names_platform(metadata.type) ||
           std::ranges::any_of(metadata.properties, says_so);
}

/// Gathers the bodies of one layer inside a map.
class BodyGatherer {
public:
    /// `room` is what may still be made, counted in bodies, of which long properties and outlines take
    /// several.
    BodyGatherer(const MapLayer& layer, const Transform& to_world, std::vector<Body>& bodies,
                 std::size_t& room)
        : layer_(layer), to_world_(to_world), bodies_(bodies), room_(room) {}

    void add_chunk(const TileChunk& chunk, const TileMap& map) {
        for (int index = 0; index < std::ssize(chunk.cells); ++index) {
            const TileCell value = chunk.cells[index];
            const Tile& tile = (*map.tiles)[map.tiles->drawn_number(value)];
            if (tile.details && !tile.details->shapes.empty())
                add_tile(tile, quad_of_cell(map.grid, *map.tiles, chunk.cell(index), value), nullptr);
        }
        auto said = chunk.placed_metadata.begin();
        for (std::size_t index = 0; index < chunk.placed.size(); ++index) {
            const Metadata* own = said != chunk.placed_metadata.end() && said->first == index
                                      ? (said++)->second.get()
                                      : nullptr;
            const Tile& tile = (*map.tiles)[chunk.placed[index].number];
            if (tile.details) add_tile(tile, chunk.placed[index], own);
        }
    }

    void add_shape(const MapShape& shape, const Transform& to_layer, const Metadata* of_tile,
                   const Metadata* of_object) {
        const bool is_sized = shape.kind == BodyShape::box || shape.kind == BodyShape::ellipse;
        if (is_sized && (shape.size.x == 0 || shape.size.y == 0)) return;
        Kinds::value_type& kind = kind_of({layer_.metadata.get(), of_tile, of_object, shape.metadata.get()});
        const Transform place = to_layer * shape.place;
        if (shape.kind != BodyShape::box || !is_upright(place))
            return emit(body_of_shape(shape, to_world_ * to_layer), kind.first);
        const std::size_t before = kind.second.size();
        kind.second.add(place(Rect::between({0, 0}, shape.size)));
        take_room(kind.second.size() - before);
    }

    void finish() {
        for (const auto& [metadata, boxes] : kinds_) {
            room_ += boxes.size();
            for (const Rect& box : boxes.merged(!is_platform(metadata)))
                emit(body_of_shape({.place = {box.min}, .size = box.size()}, to_world_), metadata);
        }
    }

private:
    using Kinds = std::map<Metadata, BoxMerger>;
    using Sources = std::array<const Metadata*, 4>;

    void add_tile(const Tile& tile, const TileQuad& quad, const Metadata* of_object) {
        const glm::dvec2 size(tile.rect.size());
        const Transform to_layer{quad.place.origin, quad.place.x_axis / size.x, quad.place.y_axis / size.y};
        for (const MapShape& shape : tile.details->shapes)
            add_shape(shape, to_layer, tile.details->metadata.get(), of_object);
    }

    Kinds::value_type& kind_of(const Sources& sources) {
        Kinds::value_type*& kind = known_[sources];
        if (kind) return *kind;
        Metadata metadata;
        for (const Metadata* source : sources) {
            if (source) metadata = overlaid(std::move(metadata), *source);
        }
        take_room(metadata.size() / bytes_a_body);
        kind = &*kinds_.try_emplace(std::move(metadata)).first;
        return *kind;
    }

    void take_room(std::size_t count) {
        if (count > room_)
            throw Error("", "", fmt::format("the colliders are past the limit of {} bodies", max_bodies));
        room_ -= count;
    }

    void emit(Body body, const Metadata& metadata) {
        take_room(1 + (metadata.size() + layer_.name().size() + body.points.size() * sizeof(Vec2)) /
                          bytes_a_body);
        body.map_layer = layer_.name();
        body.name = metadata.name;
        body.type = metadata.type;
        body.properties = metadata.properties;
        bodies_.push_back(std::move(body));
    }

    static constexpr std::size_t bytes_a_body = 512;

    const MapLayer& layer_;
    Transform to_world_;
    std::vector<Body>& bodies_;
    std::size_t& room_;
    Kinds kinds_;
    std::map<Sources, Kinds::value_type*> known_;
};

void gather_bodies(const TileMap& map, const Transform& map_to_world, const std::optional<Rect>& area,
                   std::vector<Body>& bodies, std::size_t& room) {
    for (const auto& inner : map.layers) {
        const Transform to_world = map_to_world * Transform{inner->appearance.offset};
        const auto is_near = [&](const Rect& bounds) { return !area || to_world(bounds).overlaps(*area); };
        BodyGatherer gatherer(*inner, to_world, bodies, room);
        for (const ChunkRef& chunk : inner->chunks) {
            if (is_near(chunk->bounds)) gatherer.add_chunk(*chunk, map);
        }
        for (const MapShape& solid : inner->solids) {
            if (is_near(solid.place(Rect{{0, 0}, solid.size})))
                gatherer.add_shape(solid, {}, nullptr, nullptr);
        }
        gatherer.finish();
    }
}

}  // namespace

std::vector<Body> bodies_of(const TilemapLayer& layer, std::size_t most, const std::optional<Rect>& area,
                            std::span<const std::string> /*objects*/) {
    std::vector<Body> bodies;
    if (!layer.map) return bodies;
    const Transform to_world = map_to_world(layer);
    gather_bodies(*layer.map, to_world, area, bodies, most);
    MapWorld* const world = layer.map->world.get();
    if (!world) return bodies;
    const auto gather = [&](std::size_t index, const TileMap& map) {
        gather_bodies(map, to_world * Transform{world->places()[index].area.min}, area, bodies, most);
    };
    if (area) {
        for (const auto& [index, map] : world->in_memory()) gather(index, *map);
    } else {
        for (std::size_t index = 0; index < world->places().size(); ++index)
            gather(index, *world->load(index));
    }
    return bodies;
}

std::vector<Body> bodies_near(const TilemapLayer& layer, const Rect& area,
                              std::span<const std::string> objects) {
    constexpr double most_cells = 250'000;
    constexpr std::size_t most_outlines = 50'000;
    const std::optional<Rect> bounds = content_bounds(layer);
    const glm::dvec2 cell = cell_size_of(layer) * layer.scale;
    if (!bounds || bounds->clipped(area).area() > most_cells * cell.x * cell.y) return {};
    try {
        return bodies_of(layer, most_outlines, area, objects);
    } catch (const Error&) {
        return {};
    }
}

}  // namespace scenery
