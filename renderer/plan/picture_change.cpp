#include "renderer/plan/picture_change.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/plan/backdrop_layer.h"
#include "renderer/plan/tilemap_layer.h"
#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {
namespace {

/// Whether they differ only in where and when they look, and in the scene's edits.
bool are_drawn_alike(const Sight& before, const Sight& now) {
    View moved = before.view;
    moved.camera.center = now.view.camera.center;
    moved.time = now.view.time;
    return moved == now.view && before.far_levels == now.far_levels &&
           before.open_instances == now.open_instances;
}

/// Gathers what has changed between two views, layer by layer. Its functions return false if all has.
class ChangeFinder {
public:
    ChangeFinder(const View& before, const View& now)
        : before_(before), now_(now), picture_(viewport_of(now).pixels()) {}

    bool take_in(const Layer& layer, std::span<const Change> edits) {
        // A smooth edge, an image that reaches under its neighbour, and a far layer's filter.
        constexpr double pixels_past_bounds = 3;
        viewport_ = viewport_of(now_, layer.settings);
        const Viewport earlier = viewport_of(before_, layer.settings);
        if (!moves_by((earlier.center - viewport_.center) * viewport_.zoom)) return false;

        bool is_edited = false;
        for (const Change& edit : edits) {
            if (edit.layer != layer.id) continue;
            is_edited = true;
            if (*edit.area != Rect{})
                add(viewport_.pixels_in(
                    edit.core.value_or(*edit.area).grown(pixels_past_bounds / viewport_.zoom)));
        }
        return std::visit([&](const auto& content) { return follow(content, is_edited); }, layer.content);
    }

    [[nodiscard]] PictureChange finish() {
        const glm::ivec2 shift = shift_.value_or(glm::ivec2(0));
        for (const int axis : {0, 1}) {
            IntRect strip = picture_;
            if (shift[axis] < 0) {
                strip.min[axis] = picture_.max[axis] + shift[axis];
            } else {
                strip.max[axis] = shift[axis];
            }
            add(strip);
        }
        return {shift, std::move(damage_)};
    }

private:
    void add(const IntRect& pixels) { damage_.add(pixels, picture_); }

    /// All layers must move together, and by whole pixels.
    bool moves_by(glm::dvec2 pixels) {
        const glm::dvec2 whole = glm::round(pixels);
        if (glm::distance(pixels, whole) > 1e-6 ||
            glm::any(glm::greaterThanEqual(glm::abs(whole), glm::dvec2(picture_.max))))
            return false;
        if (!shift_) shift_ = whole;
        return *shift_ == glm::ivec2(whole);
    }

    static bool follow(const SurfacesLayer& /*layer*/, bool /*is_edited*/) { return true; }
    static bool follow(const TerrainLayer& /*layer*/, bool /*is_edited*/) { return true; }

    bool follow(const BackdropLayer& layer, bool /*is_edited*/) {
        if (!layer.drawable() || layer.scroll == glm::dvec2(0) || before_.time == now_.time) return true;
        for (const View* view : {&before_, &now_}) add(pixels_reached(layer, *view, viewport_));
        return true;
    }

    bool follow(const TilemapLayer& layer, bool is_edited) {
        if (!layer.map) return true;
        if (is_edited && !is_always_meshes(layer, viewport_.zoom)) return false;
        if (before_.camera == now_.camera && before_.time == now_.time) return true;

        const std::shared_ptr<const TilePlan> plan =
            plan_layer(layer, {now_, viewport_, 1, Coverage(picture_.max)}).plan;
        if (before_.camera != now_.camera && now_.parallax && has_own_parallax(plan->request)) return false;
        for (const TilePass& pass : plan->passes) {
            if (const auto* mesh = std::get_if<MeshPass>(&pass)) add_animation(*mesh);
            if (const auto* repeat = std::get_if<RepeatPass>(&pass);
                repeat && has_turned(*repeat->tiles, repeat->number))
                return false;
        }
        return true;
    }

    [[nodiscard]] static bool has_own_parallax(const TileRequest& request) {
        const auto has_any = [](const TileMap& map) {
            return std::ranges::any_of(
                map.layers, [](const auto& layer) { return layer->appearance.parallax != glm::dvec2(1); });
        };
        return has_any(*request.layer.map) ||
               std::ranges::any_of(request.members, [&](const MapWorld::Member& member) {
                   return member.map && has_any(*member.map);
               });
    }

    /// Whether that tile shows another frame now.
    [[nodiscard]] bool has_turned(const TileTable& tiles, std::uint32_t number) const {
        return tiles[number].animated &&
               tiles.frame_at(number, before_.time) != tiles.frame_at(number, now_.time);
    }

    void add_animation(const MeshPass& pass) {
        const TileTable& tiles = *pass.map->tiles;
        for (const TileChunk* chunk : pass.chunks) {
            if (!chunk->animated || before_.time == now_.time) continue;
            std::optional<Rect> turned;
            const auto take = [&](const TileQuad& quad) {
                include(turned, quad.place(Rect{{0, 0}, {1, 1}}));
            };
            for (int index = 0; index < std::ssize(chunk->cells); ++index) {
                const TileCell cell = chunk->cells[index];
                if (cell != 0 && has_turned(tiles, tiles.drawn_number(cell)))
                    take(quad_of_cell(pass.map->grid, tiles, chunk->cell(index), cell));
            }
            for (const TileQuad& quad : chunk->placed) {
                if (has_turned(tiles, quad.number)) take(quad);
            }
            if (!turned) continue;
            const Rect pixels = pass.to_pixels(*turned).grown(2).clipped({picture_.min, picture_.max});
            if (!pixels.empty()) add({pixels.min, pixels.max});
        }
    }

    const View& before_;
    const View& now_;
    IntRect picture_;
    Viewport viewport_;  ///< Of the layer that is being taken in, now.
    std::optional<glm::ivec2> shift_;
    Damage damage_;
};

}  // namespace

Sight Sight::of(const Document& document, const View& view, FarLevels far_levels) {
    Sight sight{view, std::move(far_levels), document.revision};
    for (const auto& [prefab, instance] : document.items.open_prefabs())
        sight.open_instances.push_back(instance);
    return sight;
}

Sight Sight::of_layers(std::size_t first, std::size_t end) const {
    Sight part = *this;
    part.view.first_layer = first;
    part.view.end_layer = end;
    return part;
}

std::optional<PictureChange> change_between(const Sight& before, const Sight& now, const Document& document) {
    if (!are_drawn_alike(before, now)) return std::nullopt;
    const std::optional<std::vector<Change>> edits = changes_since(document, before.revision);
    // A change to a whole layer may be one to which layers there are.
    if (!edits || std::ranges::any_of(*edits, [](const Change& edit) { return !edit.area; }))
        return std::nullopt;
    // An edit of the instance would move the repeats of an open finish, which lie outside it.
    if (!edits->empty() && find_open_finish(document)) return std::nullopt;

    ChangeFinder finder(before.view, now.view);
    for (std::size_t index = now.view.first_layer;
         index < std::min(now.view.end_layer, document.layers.size()); ++index) {
        const Layer& layer = document.layers[index];
        if (layer.settings.is_shown(now.view.hidden_layers) && !finder.take_in(layer, *edits))
            return std::nullopt;
    }
    return finder.finish();
}

}  // namespace scenery
