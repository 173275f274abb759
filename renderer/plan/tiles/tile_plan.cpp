#include "renderer/plan/tiles/tile_plan.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "renderer/plan/tiles/picture_grid.h"
#include "renderer/plan/tiles/shape_overlay.h"

namespace scenery {
namespace {

/// A map of no more tiles than this is cheap as meshes at any zoom.
constexpr std::int64_t few_quads = 4096;
/// The sides of a cell on screen, in pixels, below which pictures take over when a map is shown smaller than
/// life, and when it is not.
constexpr double shrunken_mesh_cell = 24;
constexpr double smallest_mesh_cell = 12;
/// Below this, animation cannot be made out.
constexpr double smallest_animated_cell = 4;
/// A quad costs about as much as this many pixels of a picture.
constexpr double pixels_a_quad = 200;
constexpr int coarsest_tile_level = 15;
/// The parallax of a world's map fades out as it shrinks from twice this many pixels on screen to this many.
/// All the maps of a far view can then share their pictures.
constexpr double smallest_map_with_parallax = 128;
/// Stands in for a map that is still being read.
constexpr Color unread_map_color{26, 28, 32, 48};

/// Screen pixels to one of the map's, along the axis that has fewer.
double density_of(const TilemapLayer& layer, double zoom) {
    const Transform to_world = map_to_world(layer);
    return std::min(glm::length(to_world.x_axis), glm::length(to_world.y_axis)) * zoom * (1 + 1e-9);
}

/// The side of a cell on screen.
double cell_pixels_of(const TileMap& map, double density) {
    return density * std::sqrt(1.0 * map.grid.cell_size.x * map.grid.cell_size.y);
}

class TilePlanner {
public:
    explicit TilePlanner(TilePlan& plan)
        : plan_(plan), request_(plan.request), to_world_(map_to_world(request_.layer)) {
        density_ = std::ldexp(density_of(request_.layer, request_.viewport.zoom), -request_.coarseness);
    }

    void plan() {
        const TileMap& map = *request_.layer.map;
        if (!map.world) add_map(map);
        for (const auto& [index, member] : request_.members) {
            area_ = map.world->places()[index].area;
            if (member) add_map(*member);
            if (!member && !request_.span.from) add_unread_map(*area_);
        }
        close_pictures();
        if (!shapes_.vertices.empty()) plan_.passes.emplace_back(std::move(shapes_));
    }

private:
    void add_map(const TileMap& map) {
        map_ = &map;
        cell_pixels_ = cell_pixels_of(map, density_);
        quads_ = 0;
        for (const auto& layer : map.layers) quads_ += is_shown(*layer) ? layer->quads : 0;
        const std::vector<std::optional<FeetRange>> feet = request_.span.feet_in(map);
        for (std::size_t index = 0; index < map.layers.size(); ++index) {
            const MapLayer& layer = *map.layers[index];
            if (!feet[index] || !is_shown(layer)) continue;
            if (layer.repeated && feet[index]->is_backmost()) add_repeat(layer);
            if (layer.quads > 0) add_tiles(index, *feet[index]);
            if (request_.view.show_shapes && feet[index]->is_backmost())
                outline_shapes(layer, to_pixels(layer, Filter::linear), request_.open, shapes_);
        }
    }

    void add_unread_map(const Rect& area) {
        const Transform transform = to_pixels({0, 0}, Filter::linear);
        const Rect shown = area.clipped(transform.inverse()(request_.open.grown(1)));
        if (shown.empty()) return;
        for (const glm::dvec2 corner : shown.corners())
            shapes_.vertices.push_back({transform(corner), {0, 0}, unread_map_color});
    }

    [[nodiscard]] bool is_shown(const MapLayer& layer) const {
        return layer.is_shown(request_.view.hidden_layers);
    }

    [[nodiscard]] TilePaint shaded_paint_of(const MapLayer& layer) const {
        TilePaint paint = paint_of(layer.appearance, request_.opacity);
        paint.color *= request_.shade.factors();
        return paint;
    }

    /// Its tiles are not rectangles, and meet only if their outlines are never blurred.
    [[nodiscard]] bool interlocks(const MapLayer& layer) const {
        return (layer.is_grid() || area_) && map_->grid.orientation != Orientation::orthogonal;
    }

    [[nodiscard]] bool is_pictured(const MapLayer& layer) const {
        // A picture's edge is soft, so a world's maps are all in the same pictures, or none is in any.
        if (area_) return density_ < 1 && (cell_pixels_ < smallest_mesh_cell || interlocks(layer));
        if (density_ >= 1) return quads_ > few_quads && cell_pixels_ < smallest_mesh_cell && !layer.overhangs;
        return interlocks(layer) || (quads_ > few_quads && cell_pixels_ < shrunken_mesh_cell);
    }

    /// Whether its few tiles are quicker to draw than one more picture over the whole view.
    [[nodiscard]] bool is_scattered(const MapLayer& layer) const {
        const double fill =
            static_cast<double>(layer.quads) / static_cast<double>(layer.chunks.size() * chunk_cells);
        return !layer.overhangs && fill * pixels_a_quad < cell_pixels_ * cell_pixels_;
    }

    /// `blur` is how many pixels wide a texel may be.
    [[nodiscard]] TileSampling sampling(double blur) const {
        if (density_ >= 1) return {0, request_.layer.filter};
        return {std::max(0, std::ilogb(blur * (1 + 1e-6) / density_)), Filter::linear};
    }

    [[nodiscard]] TileSampling atlas_sampling() const {
        TileSampling result = sampling(1);
        result.level = std::min(result.level, coarsest_tile_level);
        return result;
    }

    [[nodiscard]] glm::dvec2 parallax_shift(const MapLayerAppearance& appearance) const {
        if (!request_.view.parallax || appearance.parallax == glm::dvec2(1)) return {0, 0};
        glm::dvec2 camera = to_world_.inverse()(request_.viewport.center);
        if (const std::optional<Rect>& range = area_ ? area_ : appearance.parallax_range)
            camera = glm::clamp(camera, range->min, range->max);
        const glm::dvec2 shift =
            (1.0 - appearance.parallax) * (camera - corner() - appearance.parallax_origin);
        if (!area_ || density_ >= 1) return shift;
        const double side = std::max(area_->size().x, area_->size().y);
        const double smallest = std::min(smallest_map_with_parallax, side / 2);
        return shift * std::clamp(side * density_ / smallest - 1, 0.0, 1.0);
    }

    /// Where the map's pixel (0, 0) is in its world.
    [[nodiscard]] glm::dvec2 corner() const { return area_ ? area_->min : glm::dvec2(0); }

    [[nodiscard]] Transform to_pixels(glm::dvec2 shift, Filter filter) const {
        const Viewport& viewport = request_.viewport;
        const double bias = filter == Filter::nearest ? tile_edge_bias : Viewport::edge_bias / 2;
        return {viewport.to_pixel(to_world_(shift)) + bias, to_world_.x_axis * viewport.zoom,
                to_world_.y_axis * viewport.zoom};
    }

    [[nodiscard]] Transform to_pixels(const MapLayer& layer, Filter filter) const {
        return to_pixels(corner() + layer.appearance.offset + parallax_shift(layer.appearance), filter);
    }

    /// Counts them too.
    [[nodiscard]] std::vector<const TileChunk*> chunks_in_view(const MapLayer& layer,
                                                               const Transform& transform) {
        std::vector<const TileChunk*> chunks;
        const Rect window = transform.inverse()(request_.open);
        if (!request_.open.empty() && layer.bounds && layer.bounds->overlaps(window)) {
            const bool turned = transform.x_axis.y != 0;
            for (const ChunkRef& chunk : layer.chunks) {
                if (chunk->quads == 0 || !chunk->bounds.overlaps(window)) continue;
                if (!turned || transform(chunk->bounds).overlaps(request_.open))
                    chunks.push_back(chunk.get());
            }
        }
        plan_.chunks_visible += chunks.size();
        plan_.chunks_culled += layer.chunks.size() - chunks.size();
        return chunks;
    }

    void add_tiles(std::size_t index, const FeetRange& feet) {
        const MapLayer& layer = *map_->layers[index];
        const bool moves_visibly =
            area_ ? !is_pictured(layer) : cell_pixels_ >= smallest_animated_cell || quads_ <= few_quads;
        const bool animates = layer.animated && moves_visibly;
        // Among tiles that overlap, the animated ones cannot be drawn apart from the rest.
        // Nor can those that the picture would show through.
        const bool inseparable = animates && (layer.overhangs || layer.appearance.blend != Blend::normal ||
                                              request_.shade.opacity < 1);
        const bool quicker_as_mesh = over_animation_ && !area_ && !open_pictures_ && is_scattered(layer);
        const bool pictured = is_pictured(layer) && feet.is_all() && !inseparable && !quicker_as_mesh;
        over_animation_ = over_animation_ || animates;
        MeshPass mesh{.map = map_,
                      .sampling = interlocks(layer) && density_ < 1 ? TileSampling{} : atlas_sampling(),
                      .paint = shaded_paint_of(layer),
                      .layer = index,
                      .overlapping = layer.overhangs,
                      .only_animated = pictured};
        mesh.to_pixels = to_pixels(layer, mesh.sampling.filter);
        mesh.chunks = chunks_in_view(layer, mesh.to_pixels);
        if (!feet.is_all()) {
            mesh.strip = {feet, to_world_ * Transform{corner() + layer.appearance.offset}};
            std::erase_if(mesh.chunks,
                          [&](const TileChunk* chunk) { return !mesh.strip->may_hold_any(chunk->bounds); });
        }
        if (pictured) {
            add_to_pictures(layer, animates);
            if (!animates) return;
            std::erase_if(mesh.chunks, [](const TileChunk* chunk) { return !chunk->animated; });
        }
        close_pictures();
        if (!mesh.chunks.empty()) plan_.passes.emplace_back(std::move(mesh));
    }

    void add_to_pictures(const MapLayer& layer, bool animates) {
        const glm::dvec2 shift = parallax_shift(layer.appearance);
        // Layers that have the same shift by chance would part at the next move, and be painted again.
        const bool is_still = shift == glm::dvec2(0) && (area_ || !request_.view.parallax ||
                                                         layer.appearance.parallax == glm::dvec2(1));
        const LayerDrift motion = is_still ? LayerDrift{}
                                           : LayerDrift{layer.appearance.parallax,
                                                        corner() + layer.appearance.parallax_origin, shift};
        const Blend blend = layer.appearance.blend;
        const bool blends =
            blend != Blend::normal || (open_pictures_ && open_pictures_->paint.blend != Blend::normal);
        if (std::exchange(motion_, motion) != motion || blends) close_pictures();
        if (!open_pictures_) {
            // A little blur takes a third fewer texels.
            const TileSampling chosen = sampling(1.2);
            open_pictures_ = PicturePass{.to_pixels = to_pixels(shift, chosen.filter),
                                         .sampling = chosen,
                                         .paint = {.color = request_.shade.factors(), .blend = blend}};
        }
        const glm::dvec2 offset = corner() + layer.appearance.offset;
        const Rect bounds = painted_bounds(*map_, layer, area_.value_or(Rect{}).moved(-offset - shift));
        open_pictures_->layers.push_back({map_, &layer, offset, bounds.moved(offset),
                                          paint_of(layer.appearance, request_.opacity), animates});
    }

    void close_pictures() {
        if (!open_pictures_) return;
        open_pictures_->pictures = pictures_in_view(*open_pictures_, request_.open);
        if (!open_pictures_->pictures.empty()) plan_.passes.emplace_back(std::move(*open_pictures_));
        open_pictures_.reset();
    }

    void add_repeat(const MapLayer& layer) {
        if (area_ && is_pictured(layer)) return add_to_pictures(layer, false);
        close_pictures();
        RepeatPass pass{map_->tiles.get(), atlas_sampling(), shaded_paint_of(layer), layer.repeated->number};
        const Transform transform = to_pixels(layer, pass.sampling.filter);
        const glm::dvec2 size((*map_->tiles)[pass.number].rect.size());
        const Rect window = transform.inverse()(request_.open.grown(1));
        Rect area = painted_bounds(*map_, layer, window).clipped(window);
        // In a world it ends at its map's edge, wherever parallax has moved it.
        if (area_)
            area = area.clipped(
                area_->moved(-corner() - layer.appearance.offset - parallax_shift(layer.appearance)));
        if (area.empty() || request_.open.empty()) return;
        // Whole repeats are dropped in double, before narrowing.
        const glm::dvec2 whole(std::floor(area.min.x / size.x), std::floor(area.min.y / size.y));
        std::ranges::transform(area.corners(), pass.corners.begin(), [&](glm::dvec2 corner) {
            return ScreenVertex{transform(corner), corner / size - whole};
        });
        pass.to_pixels = transform * Transform::of(whole * size, 0, size);
        plan_.passes.emplace_back(pass);
    }

    /// How parallax moves a layer.
    struct LayerDrift {
        glm::dvec2 factor{1};
        glm::dvec2 origin{0};
        glm::dvec2 shift{0};

        bool operator==(const LayerDrift&) const = default;
    };

    TilePlan& plan_;
    const TileRequest& request_;
    Transform to_world_;
    double density_ = 1;
    bool over_animation_ = false;  ///< A layer further back ended its run of pictures.
    std::optional<PicturePass> open_pictures_;
    LayerDrift motion_;  ///< Of the open pictures.
    ShapePass shapes_;

    // Of the map being planned.
    const TileMap* map_ = nullptr;
    std::optional<Rect> area_;  ///< Set if it is one of a world's.
    double cell_pixels_ = 1;
    std::int64_t quads_ = 0;
};

}  // namespace

Blend blend_of(const TilePass& pass) {
    if (const auto* mesh = std::get_if<MeshPass>(&pass)) return mesh->paint.blend;
    if (const auto* pictures = std::get_if<PicturePass>(&pass)) return pictures->paint.blend;
    const auto* repeat = std::get_if<RepeatPass>(&pass);
    return repeat ? repeat->paint.blend : Blend::normal;
}

glm::dvec2 cell_stretch(const TilemapLayer& layer) {
    return cell_size_of(layer) / glm::dvec2(layer.map->grid.cell_size);
}

bool is_always_meshes(const TilemapLayer& layer, double zoom) {
    const double density = density_of(layer, zoom);
    const double cell = cell_pixels_of(*layer.map, density);
    const bool is_plain_grid = layer.map->grid.orientation == Orientation::orthogonal;
    return density >= 1 ? cell >= smallest_mesh_cell : is_plain_grid && cell >= shrunken_mesh_cell;
}

TilePlan plan_tiles(TileRequest request) {
    TilePlan plan{std::move(request)};
    TilePlanner(plan).plan();
    return plan;
}

}  // namespace scenery
