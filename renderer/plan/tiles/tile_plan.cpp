#include "renderer/plan/tiles/tile_plan.h"

#include <cmath>
#include <glm/geometric.hpp>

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

class TilePlanner {
public:
    explicit TilePlanner(TilePlan& plan)
        : plan_(plan),
          request_(plan.request),
          map_(*request_.layer.map),
          to_world_(map_to_world(request_.layer)) {
        const double scale = std::min(glm::length(to_world_.x_axis), glm::length(to_world_.y_axis));
        density_ = std::ldexp(scale * request_.viewport.zoom * (1 + 1e-9), -request_.coarseness);
        cell_pixels_ = density_ * std::sqrt(1.0 * map_.grid.cell_size.x * map_.grid.cell_size.y);
        for (const auto& layer : map_.layers) quads_ += is_shown(*layer) ? layer->quads : 0;
    }

    void plan() {
        for (std::size_t index = 0; index < map_.layers.size(); ++index) {
            const MapLayer& layer = *map_.layers[index];
            if (!is_shown(layer)) continue;
            if (layer.repeated) add_repeat(layer);
            if (layer.quads > 0) add_tiles(index);
        }
        close_pictures();
        if (request_.view.show_shapes) add_shapes();
    }

private:
    [[nodiscard]] bool is_shown(const MapLayer& layer) const {
        const std::vector<std::string>& hidden = request_.view.hidden_layers;
        return layer.look.visible && layer.look.opacity > 0 &&
               std::ranges::find_first_of(layer.look.names, hidden) == layer.look.names.end();
    }

    /// Its tiles are not rectangles, and meet only if their outlines are never blurred.
    [[nodiscard]] bool interlocks(const MapLayer& layer) const {
        return layer.is_grid() && map_.grid.orientation != Orientation::orthogonal;
    }

    [[nodiscard]] bool is_pictured(const MapLayer& layer) const {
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

    [[nodiscard]] glm::dvec2 parallax_shift(const MapLayerLook& look) const {
        if (!request_.view.parallax || look.parallax == glm::dvec2(1)) return {0, 0};
        return (1.0 - look.parallax) * (to_world_.inverse()(request_.viewport.center) - look.parallax_origin);
    }

    [[nodiscard]] Transform to_pixels(glm::dvec2 shift, Filter filter) const {
        const Viewport& viewport = request_.viewport;
        const double bias = filter == Filter::nearest ? tile_edge_bias : Viewport::edge_bias / 2;
        return {viewport.to_pixel(to_world_(shift)) + bias, to_world_.x_axis * viewport.zoom,
                to_world_.y_axis * viewport.zoom};
    }

    [[nodiscard]] Transform to_pixels(const MapLayer& layer, Filter filter) const {
        return to_pixels(layer.look.offset + parallax_shift(layer.look), filter);
    }

    [[nodiscard]] TilePaint paint_of(const MapLayer& layer) const {
        const Color tint = layer.look.tint;
        const auto alpha = static_cast<float>(layer.look.opacity * request_.opacity * tint.a / 255);
        return {glm::vec4(tint.r, tint.g, tint.b, 255) / 255.0F * alpha, tint != white};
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

    void add_tiles(std::size_t index) {
        const MapLayer& layer = *map_.layers[index];
        const bool animates =
            layer.animated && (cell_pixels_ >= smallest_animated_cell || quads_ <= few_quads);
        // Among tiles that overlap, the animated ones cannot be drawn apart from the rest.
        const bool inseparable = animates && layer.overhangs;
        const bool quicker_as_mesh = over_animation_ && !open_pictures_ && is_scattered(layer);
        const bool pictured = is_pictured(layer) && !inseparable && !quicker_as_mesh;
        over_animation_ = over_animation_ || animates;
        MeshPass mesh{.sampling = interlocks(layer) && density_ < 1 ? TileSampling{} : atlas_sampling(),
                      .paint = paint_of(layer),
                      .layer = index,
                      .overlapping = layer.overhangs,
                      .only_animated = pictured};
        mesh.to_pixels = to_pixels(layer, mesh.sampling.filter);
        mesh.chunks = chunks_in_view(layer, mesh.to_pixels);
        if (pictured) {
            add_to_pictures({&layer, mesh.paint, animates});
            if (!animates) return;
            std::erase_if(mesh.chunks, [](const TileChunk* chunk) { return !chunk->animated; });
        }
        close_pictures();
        if (!mesh.chunks.empty()) plan_.passes.emplace_back(std::move(mesh));
    }

    void add_to_pictures(const PicturePass::Layer& added) {
        const MapLayerLook& look = added.layer->look;
        if (open_pictures_) {
            const MapLayerLook& first = open_pictures_->layers.front().layer->look;
            const bool moves_alike =
                first.parallax == look.parallax &&
                (look.parallax == glm::dvec2(1) || first.parallax_origin == look.parallax_origin);
            if (request_.view.parallax && !moves_alike) close_pictures();
        }
        if (!open_pictures_) {
            // A little blur takes a third fewer texels.
            const TileSampling chosen = sampling(1.2);
            open_pictures_ = PicturePass{to_pixels(parallax_shift(look), chosen.filter), chosen};
        }
        open_pictures_->layers.push_back(added);
    }

    void close_pictures() {
        if (!open_pictures_) return;
        open_pictures_->pictures = pictures_in_view(*open_pictures_, map_, request_.open);
        if (!open_pictures_->pictures.empty()) plan_.passes.emplace_back(std::move(*open_pictures_));
        open_pictures_.reset();
    }

    void add_repeat(const MapLayer& layer) {
        close_pictures();
        RepeatPass pass{atlas_sampling(), paint_of(layer), layer.repeated->number};
        const Transform transform = to_pixels(layer, pass.sampling.filter);
        const glm::dvec2 size((*map_.tiles)[pass.number].rect.size());
        Rect area = transform.inverse()(request_.open.grown(1));
        for (const int axis : {0, 1}) {
            if (layer.repeated->along[axis]) continue;
            area.min[axis] = std::max(area.min[axis], 0.0);
            area.max[axis] = std::min(area.max[axis], size[axis]);
        }
        if (area.empty() || request_.open.empty()) return;
        // Whole repeats are dropped in double, before narrowing.
        const glm::dvec2 whole(std::floor(area.min.x / size.x), std::floor(area.min.y / size.y));
        std::ranges::transform(area.corners(), pass.corners.begin(), [&](glm::dvec2 corner) {
            return ScreenVertex{transform(corner), corner / size - whole};
        });
        plan_.passes.emplace_back(pass);
    }

    void add_shapes() {
        ShapePass pass;
        for (const auto& layer : map_.layers) {
            if (is_shown(*layer))
                outline_shapes(*layer, to_pixels(*layer, Filter::linear), request_.open, pass);
        }
        if (!pass.vertices.empty()) plan_.passes.emplace_back(std::move(pass));
    }

    TilePlan& plan_;
    const TileRequest& request_;
    const TileMap& map_;
    Transform to_world_;
    double density_ = 1;      ///< Screen pixels to one of the map's, along the axis that has fewer.
    double cell_pixels_ = 1;  ///< The side of a cell on screen.
    std::int64_t quads_ = 0;
    bool over_animation_ = false;  ///< A layer further back ended its run of pictures.
    std::optional<PicturePass> open_pictures_;
};

}  // namespace

TilePlan plan_tiles(TileRequest request) {
    TilePlan plan{std::move(request)};
    TilePlanner(plan).plan();
    return plan;
}

}  // namespace scenery
