#include "renderer/plan/picture_change.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/plan/backdrop_layer.h"
#include "renderer/plan/tilemap_layer.h"
#include "renderer/plan/tiles/tile_plan.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// Whether they differ only in where and when they look, in where characters stand, and in the scene's edits.
bool are_drawn_alike(const Sight& before, const Sight& now) {
    View moved = before.view;
    moved.camera.center = now.view.camera.center;
    moved.time = now.view.time;
    if (moved.first_feet && now.view.first_feet) moved.first_feet = now.view.first_feet;
    if (moved.end_feet && now.view.end_feet) moved.end_feet = now.view.end_feet;
    return moved == now.view && before.far_levels == now.far_levels &&
           before.open_instances == now.open_instances;
}

/// What lies between where a split by feet was and where it is, for each that has moved.
std::vector<LayerSpan> spans_passed(const LayerSpan& before, const LayerSpan& now) {
    std::vector<LayerSpan> passed;
    for (const auto end : {&LayerSpan::from, &LayerSpan::to}) {
        if (before.*end == now.*end) continue;
        const auto [back, front] =
            std::minmax(*(before.*end), *(now.*end),
                        [](const ViewSplit& a, const ViewSplit& b) { return a.feet < b.feet; });
        passed.push_back({back, front});
    }
    return passed;
}

/// Gathers what has changed between two views, layer by layer. Its functions return false if all has.
class ChangeFinder {
public:
    ChangeFinder(const Document& document, const View& before, const View& now)
        : document_(document), before_(before), now_(now), picture_(viewport_of(now).pixels()) {}

    bool take_in(std::size_t index, std::span<const Change> edits) {
        const Layer& layer = document_.layers[index];
        if (layer.settings.pose_at(before_.time) != layer.settings.pose_at(now_.time)) return false;
        layer_ = layer.id;
        span_ = LayerSpan::of(now_, index);
        passed_ = spans_passed(LayerSpan::of(before_, index), span_);
        viewport_ = viewport_of(now_, layer.settings);
        const Viewport earlier = viewport_of(before_, layer.settings);
        if (!moves_by((earlier.center - viewport_.center) * viewport_.zoom)) return false;

        bool is_edited = false;
        for (const Change& edit : edits) {
            if (edit.layer != layer.id) continue;
            is_edited = true;
            if (*edit.area != Rect{}) add(viewport_.pixels_in(reach_of(edit.core.value_or(*edit.area))));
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

    [[nodiscard]] Rect reach_of(const Rect& bounds) const {
        // A smooth edge, an image that reaches under its neighbour, and a far layer's filter.
        constexpr double pixels_past_bounds = 3;
        return bounds.grown(pixels_past_bounds / viewport_.zoom);
    }

    /// All layers must move together, and by whole pixels.
    bool moves_by(glm::dvec2 pixels) {
        const glm::dvec2 whole = glm::round(pixels);
        if (glm::distance(pixels, whole) > 1e-6 ||
            glm::any(glm::greaterThanEqual(glm::abs(whole), glm::dvec2(picture_.max))))
            return false;
        if (!shift_) shift_ = whole;
        return *shift_ == glm::ivec2(whole);
    }

    bool follow(const SurfacesLayer& /*layer*/, bool is_edited) {
        // A small edit may move the feet of something large.
        if (is_edited && !span_.is_whole()) return false;
        const ItemTree& items = document_.items;
        for (const LayerSpan& passed : passed_) {
            const FeetRange feet = passed.feet();
            const Rect near = reach_of(viewport_.visible());
            for (const ItemTree::Slot slot : items.overlapping(layer_, near)) {
                if (feet.holds(feet_of(items, slot, now_.time)))
                    add(viewport_.pixels_in(reach_of(items.footprint(slot).bounds)));
            }
        }
        return before_.time == now_.time || follow_keys(layer_, {});
    }

    /// `frame` is the parent's, and is the same at both times.
    bool follow_keys(Parent parent, const Transform& frame) {
        if (frame.is_degenerate()) return true;
        const ItemTree& items = document_.items;
        for (const ItemTree::Slot slot :
             items.changing_in(parent, frame.inverse()(reach_of(viewport_.visible())))) {
            const ItemId handle = items.handle(slot);
            const Item& item = items[handle];
            const std::array poses{item.pose_at(before_.time), item.pose_at(now_.time)};
            const bool parts_move =
                item.parts() && item.parts()->motion.goes_on_after(std::min(before_.time, now_.time));
            if (poses[0] != poses[1] || parts_move) {
                for (const Pose& pose : poses)
                    add(viewport_.pixels_in(
                        reach_of((frame * pose.placement.transform())(*items.own_bounds(handle)))));
            } else if (item.is_group() && !follow_keys(handle, frame * poses[0].placement.transform())) {
                return false;
            }
            if (damage_.area() >= picture_.area()) return false;
        }
        return true;
    }

    static bool follow(const TerrainLayer& /*layer*/, bool /*is_edited*/) { return true; }

    bool follow(const BackdropLayer& layer, bool /*is_edited*/) {
        if (!layer.drawable() || layer.scroll == glm::dvec2(0) || before_.time == now_.time) return true;
        for (const View* view : {&before_, &now_}) add(pixels_reached(layer, *view, viewport_));
        return true;
    }

    bool follow(const TilemapLayer& layer, bool is_edited) {
        if (!layer.map) return true;
        if (is_edited && !is_always_meshes(layer, viewport_.zoom)) return false;
        for (const LayerSpan& passed : passed_) add_strips(*plan_of(layer, passed));
        if (before_.camera == now_.camera && before_.time == now_.time) return true;

        const std::shared_ptr<const TilePlan> plan = plan_of(layer, span_);
        if (before_.camera != now_.camera && now_.parallax && has_own_parallax(plan->request)) return false;
        for (const TilePass& pass : plan->passes) {
            if (const auto* mesh = std::get_if<MeshPass>(&pass)) add_animation(*mesh);
            if (const auto* repeat = std::get_if<RepeatPass>(&pass);
                repeat && has_turned(*repeat->tiles, repeat->number))
                return false;
        }
        return true;
    }

    [[nodiscard]] std::shared_ptr<const TilePlan> plan_of(const TilemapLayer& layer,
                                                          const LayerSpan& span) const {
        return plan_layer(layer, {now_, viewport_, 1, Coverage(picture_.max), span}).plan;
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
        const auto turns = [&](std::uint32_t number) { return has_turned(*pass.map->tiles, number); };
        for (const TileChunk* chunk : pass.chunks) {
            if (chunk->animated && before_.time != now_.time) add_tiles(pass, *chunk, turns);
        }
    }

    void add_strips(const TilePlan& plan) {
        for (const TilePass& pass : plan.passes) {
            const auto* mesh = std::get_if<MeshPass>(&pass);
            if (!mesh) continue;
            for (const TileChunk* chunk : mesh->chunks)
                add_tiles(*mesh, *chunk, [](std::uint32_t /*number*/) { return true; });
        }
    }

    /// Those of the chunk that the pass draws, and whose numbers pass the test.
    template <typename Test>
    void add_tiles(const MeshPass& pass, const TileChunk& chunk, const Test& test) {
        const TileTable& tiles = *pass.map->tiles;
        std::optional<Rect> bounds;
        const auto take = [&](const TileQuad& quad) {
            const Rect tile = quad.place(Rect{{0, 0}, {1, 1}});
            if (!pass.strip || pass.strip->holds(tile)) include(bounds, tile);
        };
        for (int index = 0; index < std::ssize(chunk.cells); ++index) {
            const TileCell cell = chunk.cells[index];
            if (cell != 0 && test(tiles.drawn_number(cell)))
                take(quad_of_cell(pass.map->grid, tiles, chunk.cell(index), cell));
        }
        for (const TileQuad& quad : chunk.placed) {
            if (test(quad.number)) take(quad);
        }
        if (!bounds) return;
        const Rect pixels = pass.to_pixels(*bounds).grown(2).clipped({picture_.min, picture_.max});
        if (!pixels.empty()) add({pixels.min, pixels.max});
    }

    const Document& document_;
    const View& before_;
    const View& now_;
    IntRect picture_;
    std::optional<glm::ivec2> shift_;
    Damage damage_;

    // Of the layer that is being taken in, now.
    LayerId layer_{};
    Viewport viewport_;
    LayerSpan span_;
    std::vector<LayerSpan> passed_;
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
    if (first > view.first_layer) start_at(part.view, {first});
    if (end <= view.end_layer) end_at(part.view, {end});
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

    ChangeFinder finder(document, before.view, now.view);
    for (std::size_t index = now.view.first_layer; index < end_of_layers(now.view, document.layers.size());
         ++index) {
        const Layer& layer = document.layers[index];
        if (layer.settings.is_shown(now.view.hidden_layers) && !finder.take_in(index, *edits))
            return std::nullopt;
    }
    return finder.finish();
}

}  // namespace scenery
