#include "renderer/scene/tiles/bodies.h"

#include <fmt/core.h>

#include <set>

#include "renderer/base/text.h"
#include "renderer/scene/body_shapes.h"
#include "renderer/scene/document.h"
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

/// What its property `body` says; without that, what its names do.
BodyKind kind_said_by(const Metadata& metadata) {
    const auto said = metadata.properties.find("body");
    const auto* word = said == metadata.properties.end() ? nullptr : std::get_if<std::string>(&said->second);
    for (std::size_t kind = 0; word && kind < body_kind_names.size(); ++kind) {
        if (same_name(*word, body_kind_names[kind])) return static_cast<BodyKind>(kind);
    }
    return is_platform(metadata) ? BodyKind::one_way : BodyKind::solid;
}

/// What has no area is a line or a point: a click with Tiled's rectangle tool makes one of no size.
MapShape with_what_extent_it_has(MapShape shape) {
    const bool is_sized = shape.kind == BodyShape::box || shape.kind == BodyShape::ellipse;
    if (is_sized && shape.size == glm::dvec2(0)) {
        shape.kind = BodyShape::point;
    } else if (is_sized && (shape.size.x == 0 || shape.size.y == 0)) {
        shape.kind = BodyShape::polyline;
        shape.points = std::make_shared<std::vector<glm::dvec2>>(std::vector{glm::dvec2(0), shape.size});
    } else if (shape.points && shape.points->size() < 2) {
        shape.kind = BodyShape::point;
        if (!shape.points->empty()) shape.place.origin = shape.place(shape.points->front());
    } else if (shape.points && shape.points->size() == 2) {
        shape.kind = BodyShape::polyline;
    }
    return shape;
}

bool is_object_layer_among(const MapLayer& layer, std::span<const std::string> names) {
    return layer.facts->kind == MapLayerKind::objects &&
           std::ranges::find_first_of(layer.appearance.names, names) != layer.appearance.names.end();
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

    /// A tile object gives its tile's shapes or, if that has none, its box. Nothing is merged, as each has an
    /// id.
    void add_object(const ObjectFacts& object, const TileMap& map) {
        if (object.kind == MapObjectKind::text) return;
        const Tile& tile = (*map.tiles)[map.tiles->drawn_number(object.cell)];
        const Metadata* of_tile = tile.details ? tile.details->metadata.get() : nullptr;
        const Metadata* own = object.shape.metadata.get();
        object_ = &object;
        if (tile.details && !tile.details->shapes.empty()) {
            add_tile(tile, {object.shape.place}, own);
        } else {
            add_shape(with_what_extent_it_has(object.shape), {}, of_tile, nullptr);
        }
        object_ = nullptr;
    }

    void add_shape(const MapShape& shape, const Transform& to_layer, const Metadata* of_tile,
                   const Metadata* of_object) {
        const bool is_sized = shape.kind == BodyShape::box || shape.kind == BodyShape::ellipse;
        if (is_sized && (shape.size.x == 0 || shape.size.y == 0)) return;
        Kinds::value_type& kind = kind_of({layer_.metadata.get(), of_tile, of_object, shape.metadata.get()});
        const Transform place = to_layer * shape.place;
        if (object_ || shape.kind != BodyShape::box || !is_upright(place))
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
        const BodyKind kind = kind_said_by(metadata);
        // Only an object can opt out: a tile's shapes were drawn to be bodies.
        if (kind == BodyKind::none && object_) return;
        if (kind != BodyKind::none) body.kind = kind;
        if (object_) body.id = object_->id;
        take_room(1 + (metadata.size() + layer_.name().size() + layer_.facts->type.size() + body.id.size() +
                       body.points.size() * sizeof(Vec2)) /
                          bytes_a_body);
        body.map_layer = layer_.name();
        body.map_layer_type = layer_.facts->type;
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
    const ObjectFacts* object_ = nullptr;  ///< The one that is being added.
    Kinds kinds_;
    std::map<Sources, Kinds::value_type*> known_;
};

void gather_bodies(const TileMap& map, const Transform& map_to_world, const std::optional<Rect>& area,
                   std::span<const std::string> objects, std::vector<Body>& bodies, std::size_t& room) {
    for (const auto& inner : map.layers) {
        const Transform to_world = map_to_world * Transform{inner->appearance.offset};
        const auto is_near = [&](const Rect& bounds) { return !area || to_world(bounds).overlaps(*area); };
        BodyGatherer gatherer(*inner, to_world, bodies, room);
        if (is_object_layer_among(*inner, objects)) {
            for (const ObjectFacts& object : inner->facts->objects) {
                if (!area || is_near(bounds_of_shape(object.shape, {}).grown(1)))
                    gatherer.add_object(object, map);
            }
            continue;
        }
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

/// Calls `visit(map, to_world)` for the layer's map, or for those of its world that may reach into `area`.
template <typename Visit>
void for_each_map_of(const TilemapLayer& layer, const std::optional<Rect>& area, bool may_read,
                     const Visit& visit) {
    if (!layer.map) return;
    const Transform to_world = map_to_world(layer);
    MapWorld* const world = layer.map->world.get();
    if (!world) return visit(*layer.map, to_world);
    const auto visit_member = [&](std::size_t index) {
        visit(*world->load(index), to_world * Transform{world->places()[index].area.min});
    };
    if (!may_read || area) {
        for (const MapWorld::Member& member :
             may_read ? world->near(to_world.inverse()(*area)) : world->in_memory())
            visit_member(member.index);
        return;
    }
    for (std::size_t index = 0; index < world->places().size(); ++index) visit_member(index);
}

std::vector<Body> gathered_bodies(const TilemapLayer& layer, std::size_t most,
                                  const std::optional<Rect>& area, std::span<const std::string> objects,
                                  bool may_read) {
    std::vector<Body> bodies;
    for_each_map_of(layer, area, may_read, [&](const TileMap& map, const Transform& to_world) {
        gather_bodies(map, to_world, area, objects, bodies, most);
    });
    return bodies;
}

std::vector<std::string> object_layers_in(const Document& document, bool whole_worlds) {
    std::set<std::string> names;
    for (const Layer& layer : document.layers) {
        const auto* map = std::get_if<TilemapLayer>(&layer.content);
        if (map) std::ranges::move(object_layer_names(*map, whole_worlds), std::inserter(names, names.end()));
    }
    return {names.begin(), names.end()};
}

}  // namespace

std::vector<Body> bodies_of(const TilemapLayer& layer, std::size_t most, const std::optional<Rect>& area,
                            std::span<const std::string> objects) {
    return gathered_bodies(layer, most, area, objects, true);
}

std::vector<std::string> object_layer_names(const TilemapLayer& layer, bool whole_worlds) {
    std::set<std::string> names;
    for_each_map_of(layer, {}, whole_worlds, [&](const TileMap& map, const Transform& /*to_world*/) {
        for (const auto& inner : map.layers) {
            if (inner->facts->kind == MapLayerKind::objects)
                names.insert(inner->appearance.names.begin(), inner->appearance.names.end());
        }
    });
    return {names.begin(), names.end()};
}

void require_object_layers(const Document& document, std::span<const std::string> names) {
    if (names.empty()) return;
    std::vector<std::string> known = object_layers_in(document, false);
    const auto is_known = [&](const std::string& name) { return std::ranges::binary_search(known, name); };
    if (std::ranges::all_of(names, is_known)) return;
    known = object_layers_in(document, true);
    const auto unknown = std::ranges::find_if_not(names, is_known);
    if (unknown == names.end()) return;
    constexpr std::size_t most_listed = 40;
    std::string listed = known.empty() ? "there are none" : "there are";
    for (std::size_t index = 0; index < std::min(known.size(), most_listed); ++index)
        listed += (index == 0 ? " " : ", ") + quoted_briefly(known[index]);
    if (known.size() > most_listed) listed += fmt::format(" and {} more", known.size() - most_listed);
    throw Error(document.source.file.string(), "",
                fmt::format("no map has an object layer called {}; {}", quoted_briefly(*unknown), listed));
}

std::vector<Body> bodies_near(const TilemapLayer& layer, const Rect& area,
                              std::span<const std::string> objects) {
    constexpr double most_cells = 250'000;
    constexpr std::size_t most_outlines = 50'000;
    const std::optional<Rect> bounds = content_bounds(layer);
    const glm::dvec2 cell = cell_size_of(layer) * layer.scale;
    if (!bounds || bounds->clipped(area).area() > most_cells * cell.x * cell.y) return {};
    try {
        return gathered_bodies(layer, most_outlines, area, objects, false);
    } catch (const Error&) {
        return {};
    }
}

}  // namespace scenery
