#include "renderer/formats/ldtk/level.h"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "renderer/formats/files.h"
#include "renderer/formats/tiled/property_reader.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// The corners keep their size, and the edges and the middle repeat.
void place_nine_slice(PicturePlacer& placer, const TileImageRef& image, const Rect& part, const Rect& box,
                      const LdtkEntity& entity) {
    const auto cuts = [&](const Rect& rect) {
        return std::array{rect.min, rect.min + entity.borders.min, rect.max - entity.borders.max, rect.max};
    };
    const auto from = cuts(part);
    const auto to = cuts(box);
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            const Rect target{{to[x].x, to[y].y}, {to[x + 1].x, to[y + 1].y}};
            placer.repeat(image, {{from[x].x, from[y].y}, {from[x + 1].x, from[y + 1].y}}, target, target.min,
                          entity.opacity);
        }
    }
}

void place_entity_tile(PicturePlacer& placer, const TileImageRef& image, const Rect& part, const Rect& box,
                       glm::dvec2 pivot, const LdtkEntity& entity) {
    const glm::dvec2 ratio = box.size() / part.size();
    const auto on_pivot = [&](glm::dvec2 size) {
        return Rect::at(box.min + (box.size() - size) * pivot, size);
    };
    const auto stretch = [&](const Rect& from, const Rect& to) {
        placer.stretch(image, from, to, entity.opacity);
    };
    switch (entity.fit) {
        case EntityFit::stretch: stretch(part, box); break;
        case EntityFit::uncropped: stretch(part, on_pivot(part.size())); break;
        case EntityFit::fit_inside: stretch(part, on_pivot(part.size() * std::min(ratio.x, ratio.y))); break;
        case EntityFit::repeat: placer.repeat(image, part, box, box.min, entity.opacity); break;
        case EntityFit::nine_slice: place_nine_slice(placer, image, part, box, entity); break;
        case EntityFit::cover: {
            const glm::dvec2 shown = box.size() / std::max(ratio.x, ratio.y);
            stretch(Rect::at(part.min + (part.size() - shown) * pivot, shown), box);
            break;
        }
        case EntityFit::cropped: {
            const glm::dvec2 shown = glm::min(box.size(), part.size());
            stretch(Rect::at(part.min + (part.size() - shown) * pivot, shown), on_pivot(shown));
            break;
        }
    }
}

/// Of a level or an entity, with an entity's identifier as its name.
Metadata read_ldtk_fields(const JsonNode& owner, MapBuilder& builder) {
    Metadata metadata{.name = std::string(ldtk_text(owner, "__identifier"))};
    PropertyReader reader(metadata.properties, builder);
    for (const JsonNode& field : ldtk_list(owner, "fieldInstances")) {
        if (const auto value = field.find("__value"))
            reader.read_value(*value, std::string(ldtk_text(field, "__identifier")));
    }
    if (!ldtk_list(owner, "__tags").empty()) reader.read_value(owner["__tags"], "__tags");
    return metadata;
}

MapLayerKind kind_of_ldtk_layer(std::string_view type) {
    if (type == "IntGrid") return MapLayerKind::int_grid;
    return type == "Entities" ? MapLayerKind::objects : MapLayerKind::placed_tiles;
}

class LdtkLevelReader {
public:
    LdtkLevelReader(const LdtkLevel& level, LdtkProject& project)
        : level_(level), project_(project), builder_(project.builder), placer_(project.placer) {}

    void read() {
        MapLevel facts{.metadata = read_ldtk_fields(level_.node, builder_),
                       .frame = level_.bounds,
                       .size = glm::ceil(level_.bounds.size() / glm::dvec2(builder_.map().grid.cell_size)),
                       .first_layer = builder_.layer_count()};
        facts.metadata.name = level_.names.back();
        read_background();
        read_layers_wherever_they_are();
        facts.end_layer = builder_.layer_count();
        builder_.facts().levels.push_back(std::move(facts));
    }

private:
    void read_layers_wherever_they_are() {
        const std::optional<JsonNode> external = level_.node.find("externalRelPath");
        if (!external) return read_layers(level_.node);
        const std::filesystem::path file = ldtk_path(*external, project_.file, builder_);
        try {
            const JsonDocument document(builder_.read(file), display_name(file));
            if (!document.root().find("layerInstances")) {
                document.root().fail(file == project_.file || document.root().find("externalRelPath")
                                         ? "a cycle of references: a level's file must hold its layers itself"
                                         : "missing \"layerInstances\"; this is not an LDtk level");
            }
            read_layers(document.root());
        } catch (const Error& error) {
            const Fault fault = builder_.note_fault(error);
            start_layer("missing", {});
            builder_.need(fault);
            placer_.stretch(nullptr, {}, {{0, 0}, level_.bounds.size()});
        }
    }

    /// `local` maps the layer's pixels to the level's.
    DraftLayer& start_layer(std::string_view name, MapLayerAppearance appearance,
                            const Transform& local = {}) {
        appearance.names = level_.names;
        appearance.names.emplace_back(name);
        if (level_.has_neighbours) appearance.parallax_range = level_.bounds;
        DraftLayer& draft = builder_.add_layer(std::move(appearance));
        to_map_ = Transform{level_.bounds.min} * local;
        placer_.start(draft, to_map_);
        draft.facts.kind = MapLayerKind::image;
        draft.facts.own_grid = to_map_ * Transform::of({0, 0}, 0, builder_.map().grid.cell_size);
        return draft;
    }

    void read_background() {
        const JsonNode& node = level_.node;
        const Rect whole{{0, 0}, level_.bounds.size()};
        start_layer("background", {});
        if (const auto color = node.find("__bgColor")) placer_.fill(color->color(), whole);
        const std::optional<JsonNode> source = node.find("bgRelPath");
        if (!source) return;
        const MapImage found = builder_.image(ldtk_path(*source, project_.file, builder_));
        builder_.need(found.fault);
        const TileImageRef& image = found.image;
        const std::optional<JsonNode> position = node.find("__bgPos");
        if (!image) return placer_.stretch(nullptr, {}, whole);
        if (ldtk_text(node, "bgPos") == "Repeat" || !position) {
            const Rect all{{0, 0}, image->bitmap.size};
            const glm::dvec2 pivot = glm::clamp(ldtk_pair(node, "bgPivotX", "bgPivotY"), 0.0, 1.0);
            const glm::dvec2 corner = (whole.size() - all.size()) * pivot;
            return placer_.repeat(image, all, whole, glm::floor(corner));
        }
        std::array<double, 4> crop{};
        (*position)["cropRect"].numbers(crop, "[x, y, width, height]");
        const Rect part = Rect::at({crop[0], crop[1]}, {crop[2], crop[3]});
        placer_.stretch(
            image, part,
            Rect::at(ldtk_point((*position)["topLeftPx"]), part.size() * ldtk_point((*position)["scale"])));
    }

    void read_layers(const JsonNode& level) {
        std::vector<JsonNode> layers = ldtk_list(level, "layerInstances");
        std::ranges::reverse(layers);  // They are listed top first.
        for (const JsonNode& layer : layers) read_layer(layer);
    }

    template <typename Definition>
    static const Definition& defined(const std::map<std::int64_t, Definition>& all, const JsonNode& uid) {
        const auto found = all.find(ldtk_uid(uid));
        if (found == all.end())
            uid.fail(fmt::format("the project defines nothing with the uid {}", uid.json()));
        return found->second;
    }

    void warn(const JsonNode& node, const std::string& message) {
        if (!builder_.has_warned(message)) builder_.warn(node.diagnostic(Severity::warning, message));
    }

    /// Null, with a warning, for one that is not part of the project.
    const LdtkTileset* tileset(const JsonNode& uid) {
        const LdtkTileset& found = defined(project_.definitions.tilesets, uid);
        if (!found.built_in) return &found;
        warn(uid, fmt::format("the tileset {} has no image in the project, so its tiles are not drawn",
                              found.name));
        return nullptr;
    }

    void read_layer(const JsonNode& node) {
        const LdtkLayer& layer = defined(project_.definitions.layers, node["layerDefUid"]);
        const std::optional<JsonNode> visible = node.find("visible");
        const double scale = layer.parallax_scaling ? std::max(0.01, 1 - layer.parallax.x) : 1;
        const glm::dvec2 offset = ldtk_pair(node, "__pxTotalOffsetX", "__pxTotalOffsetY");
        DraftLayer& draft = start_layer(
            ldtk_text(node, "__identifier"),
            {.visible = !visible || visible->boolean(),
             .opacity = std::clamp(ldtk_number(node, "__opacity", 1), 0.0, 1.0),
             .parallax = 1.0 - layer.parallax,
             .parallax_origin = layer.parallax_scaling ? level_.bounds.min : level_.bounds.center()},
            Transform::of(offset * scale, 0, glm::dvec2(scale)));
        past_tileset_.reset();
        try {
            read_contents(node, layer, draft);
        } catch (const Error& error) {
            if (draft.layer.is_shown({})) throw;
            builder_.need(builder_.note_fault(error));
        }
    }

    void read_contents(const JsonNode& node, const LdtkLayer& layer, DraftLayer& draft) {
        const std::string_view type = ldtk_text(node, "__type");
        draft.facts.kind = kind_of_ldtk_layer(type);
        if (type != "IntGrid" && type != "Tiles" && type != "AutoLayer" && type != "Entities")
            return warn(node,
                        fmt::format("a layer of the unknown type {} is not drawn", quoted_briefly(type)));
        const double grid = node["__gridSize"].number(1, max_image_side);
        draft.facts.own_grid = to_map_ * Transform::of({0, 0}, 0, glm::dvec2(grid));
        const std::optional<JsonNode> tileset_uid = node.find("__tilesetDefUid");
        if (type != "Entities") placer_.clip_to({{0, 0}, level_.bounds.size()});
        if (type == "IntGrid") read_int_grid(node, layer, grid, !tileset_uid, draft);
        for (const JsonNode& entity : ldtk_list(node, "entityInstances")) read_entity(entity, draft);
        if (!tileset_uid) return;
        const std::vector<JsonNode> tiles = ldtk_list(node, type == "Tiles" ? "gridTiles" : "autoLayerTiles");
        const LdtkTileset* source = tiles.empty() ? nullptr : tileset(*tileset_uid);
        if (!source) return;
        for (const JsonNode& tile : tiles) read_tile(tile, *source, layer.tile_pivot, grid);
    }

    /// The image to draw `part` from: null, which gives a marker, if it lies outside.
    TileImageRef image_holding(const Rect& part, const LdtkTileset& source, const JsonNode& node) {
        builder_.need(source.fault);
        if (!source.image || part.overlaps({{0, 0}, source.image->bitmap.size})) return source.image;
        if (!past_tileset_) {
            const std::string message = fmt::format("the tile at ({}, {}) is past the tileset {}", part.min.x,
                                                    part.min.y, source.name);
            past_tileset_ = builder_.note_fault(Error(node.diagnostic(Severity::error, message)));
        }
        builder_.need(past_tileset_);
        return nullptr;
    }

    void read_tile(const JsonNode& node, const LdtkTileset& source, glm::dvec2 pivot, double grid) {
        const glm::dvec2 size(source.tile_size);
        const Rect part = Rect::at(ldtk_point(node["src"]), size);
        const std::int64_t flips = node.find("f") ? node["f"].integer(0, 3) : 0;
        const glm::dvec2 flipped((flips & 1) != 0 ? 1 : 0, (flips & 2) != 0 ? 1 : 0);
        // LDtk mirrors a tile about its pivot, and moves it on by one cell, whatever its own size.
        const glm::dvec2 anchor = ldtk_point(node["px"]) + (pivot + flipped) * grid;
        const glm::dvec2 extent = (1.0 - 2.0 * flipped) * size;
        const Rect target = Rect::at(anchor - pivot * extent, extent);
        placer_.stretch(image_holding(part, source, node), part, target,
                        std::clamp(ldtk_number(node, "a", 1), 0.0, 1.0));
    }

    /// Each run of one value along a row is one body, and one patch of colour if no tiles stand for it.
    void read_int_grid(const JsonNode& node, const LdtkLayer& layer, double grid, bool show,
                       DraftLayer& draft) {
        const glm::ivec2 size(node["__cWid"].integer(0, max_cell_coordinate),
                              node["__cHei"].integer(0, max_cell_coordinate));
        const std::optional<JsonNode> cells = node.find("intGridCsv");
        if (!cells)
            return warn(node, "IntGrid values from before LDtk 0.8 are not read; save the project again");
        if (cells->items().size() != static_cast<std::size_t>(size.x) * size.y) {
            cells->fail(fmt::format("there are {} values, and {} x {} needs {}", cells->items().size(),
                                    size.x, size.y, std::int64_t{size.x} * size.y));
        }
        std::vector<std::uint32_t> values;
        values.reserve(cells->items().size());
        for (const JsonNode value : cells->items())
            values.push_back(static_cast<std::uint32_t>(ldtk_uid(value)));
        draft.facts.values = std::move(values);
        draft.facts.size = size;
        JsonNode::Iterator cell = cells->items().begin();
        for (int y = 0; y < size.y && size.x > 0; ++y) {
            for (int x = 0; x < size.x;) {
                const int first = x;
                const std::int64_t value = ldtk_uid(*cell);
                for (; x < size.x && ldtk_uid(*cell) == value; ++cell) ++x;
                if (value == 0) continue;
                const auto known = layer.values.find(value);
                if (known == layer.values.end()) {
                    warn(*cells, fmt::format("the IntGrid value {} is not defined, and is left out", value));
                    continue;
                }
                const Rect run{glm::dvec2(first, y) * grid, glm::dvec2(x, y + 1) * grid};
                builder_.count_items(1);
                draft.layer.solids.push_back({.place = to_map_ * Transform{run.min},
                                              .size = run.size(),
                                              .metadata = known->second.metadata});
                if (show) placer_.fill(known->second.color, run);
            }
        }
    }

    void read_entity(const JsonNode& node, DraftLayer& draft) {
        builder_.count_items(1);
        const LdtkEntity& entity = defined(project_.definitions.entities, node["defUid"]);
        const glm::dvec2 size = ldtk_pair(node, "width", "height", builder_.map().grid.cell_size.x);
        const glm::dvec2 pivot = node.find("__pivot") ? ldtk_point(node["__pivot"]) : glm::dvec2(0);
        if (std::max(std::abs(pivot.x), std::abs(pivot.y)) > 1)
            node["__pivot"].fail_expecting("two fractions");
        const Rect box = Rect::at(ldtk_point(node["px"]) - pivot * size, size);
        Metadata fields = read_ldtk_fields(node, builder_);
        fields.type = fields.name;
        MapShape shape{.kind = entity.ellipse ? BodyShape::ellipse : BodyShape::box,
                       .place = to_map_ * Transform{box.min},
                       .size = size,
                       .metadata = std::make_shared<Metadata>(std::move(fields))};
        draft.facts.objects.push_back({std::string(ldtk_text(node, "iid")), MapObjectKind::entity, shape,
                                       to_map_(ldtk_point(node["px"]))});

        const std::optional<JsonNode> tile = node.find("__tile");
        const LdtkTileset* source = tile ? tileset((*tile)["tilesetUid"]) : nullptr;
        if (!source) {
            shape.text = std::make_shared<std::string>(shape.metadata->name);
            draft.layer.shapes.push_back(std::move(shape));
            return;
        }
        Rect part = Rect::at(ldtk_pair(*tile, "x", "y"), ldtk_pair(*tile, "w", "h"));
        if (const auto old = tile->find("srcRect")) {  // Before LDtk 1.0.
            std::array<double, 4> rect{};
            old->numbers(rect, "[x, y, width, height]");
            part = Rect::at({rect[0], rect[1]}, {rect[2], rect[3]});
        }
        if (std::min({part.size().x, part.size().y, size.x, size.y}) < 1) return;
        place_entity_tile(placer_, image_holding(part, *source, *tile), part, box, pivot, entity);
    }

    const LdtkLevel& level_;
    LdtkProject& project_;
    MapBuilder& builder_;
    PicturePlacer& placer_;
    Transform to_map_;
    Fault past_tileset_;  ///< The first such tile of the layer.
};

}  // namespace

void read_ldtk_level(const LdtkLevel& level, LdtkProject& project) {
    LdtkLevelReader(level, project).read();
}

}  // namespace scenery
