#include "renderer/schedule/region_keeper.h"

#include <algorithm>

#include "renderer/plan/shapes/mask.h"
#include "renderer/schedule/pool.h"
#include "renderer/schedule/time_budget.h"

namespace scenery {
namespace {

/// Of an edit that is painted properly in its own frame.
constexpr double most_effort_at_once = 3000;

/// Cuts the last box in two, between blocks. Returns false if it is one block.
bool halve_last(std::vector<IntRect>& boxes) {
    IntRect first = boxes.back();
    const int axis = first.size().x >= first.size().y ? 0 : 1;
    const int half = first.size()[axis] / block_side / 2 * block_side;
    if (half == 0) return false;
    first.max[axis] = boxes.back().min[axis] += half;
    boxes.push_back(first);
    return true;
}

/// All of a view, or as much of a huge one as is drawn at once: so its parts agree on what fits.
Viewport largest_part_of(const View& view) {
    constexpr int longest_side = 8192;
    constexpr int most_pixels = 4096 * 2304;
    const glm::ivec2 own = viewport_of(view).size;
    glm::ivec2 size{view.width, view.height};
    if (IntRect{{0, 0}, size}.area() > most_pixels) {
        size.x = std::min(size.x, longest_side);
        size.y = std::min(size.y, most_pixels / 2 / size.x);
    }
    return Viewport::of(view.camera, {std::max(size.x, own.x), std::max(size.y, own.y)});
}

/// About what it takes to paint anew where a layer was edited.
double effort_after(std::span<const Change> edits, LayerId layer, const Crowd& crowd, double zoom) {
    // Small damage is gathered into larger boxes.
    constexpr double least_pixels = 2048;
    double area = 0;
    std::optional<Rect> bounds;
    for (const Change& edit : edits) {
        if (edit.layer != layer || !edit.area || *edit.area == Rect{}) continue;
        area += std::max(edit.area->area(), least_pixels / (zoom * zoom));
        include(bounds, *edit.area);
    }
    return crowd.effort_in(std::min(area, bounds.value_or(Rect{}).area()));
}

void add_rough(std::vector<IntRect>& boxes, const IntRect& box) {
    // A long drag leaves a box a frame.
    constexpr std::size_t most_boxes = 256;
    if (std::ranges::any_of(boxes, [&](const IntRect& other) { return other.contains(box); })) return;
    boxes.push_back(box);
    if (boxes.size() > most_boxes) boxes = {region_texels};
}

}  // namespace

class RegionKeeper::WorkPlanner {
public:
    WorkPlanner(RegionKeeper& keeper, const Document& document, const PlanOptions& options, MeshCache& meshes,
                std::size_t room)
        : keeper_(keeper), document_(document), options_(options), meshes_(meshes), room_(room) {}

    /// A small edit is painted properly at once. Anything more is roughed in, if that will be seen.
    void replace_outdated(bool shows_rough) {
        std::map<LayerId, double> areas;
        double effort = 0;
        for (const PictureKey key : keeper_.in_view_) {
            const Region& region = keeper_.regions_.at(key);
            areas[region.id.layer] += area_of(region, region.outdated.area());
            effort += effort_of(region, region.outdated.area());
        }
        for (const PictureKey key : keeper_.in_view_) {
            Region& region = keeper_.regions_.at(key);
            for (const IntRect& texels : region.outdated.boxes()) {
                std::erase_if(region.rough, [&](const IntRect& other) { return texels.contains(other); });
                if (effort <= most_effort_at_once) {
                    paint(region, texels);
                } else if (!shows_rough) {
                    region.rough.push_back(texels);
                } else if (!borrow(region, texels)) {
                    sketch(region, texels, areas[region.id.layer]);
                }
            }
        }
        // Only now, as a region that is yet to be painted cannot stand in for another.
        for (const PictureKey key : keeper_.in_view_) keeper_.regions_.at(key).outdated = {};
    }

    void refine(TimeBudget& time) {
        // A step takes about 2 ms. A batch is as many edge blocks as may pile up in memory.
        const double most_effort_a_step = time.waits() ? 5000 : 1000;
        // While textures load, one step keeps them wanted, and more would be painted in vain.
        const double most_effort_a_batch = keeper_.was_loaded_ ? 8000 : 0;
        double effort = 0;
        for (const PictureKey key : keeper_.in_view_) {
            Region& region = keeper_.regions_.at(key);
            while (!region.rough.empty()) {
                if (effort > most_effort_a_batch || !time.grant_step()) return;
                while (effort_of(region, region.rough.back().area()) > most_effort_a_step &&
                       halve_last(region.rough)) {
                }
                effort += effort_of(region, region.rough.back().area());
                paint(region, region.rough.back());
                region.rough.pop_back();
            }
        }
    }

    [[nodiscard]] bool has_rough_work() const { return std::ranges::count(work_.is_rough, true) > 0; }
    [[nodiscard]] Work take() { return std::move(work_); }

private:
    [[nodiscard]] const Crowd& crowd_of(const Region& region) const {
        return keeper_.layers_.at(region.id.layer).crowd.value();
    }
    [[nodiscard]] static double area_of(const Region& region, double texels) {
        return std::ldexp(texels, 2 * region.id.level);
    }
    [[nodiscard]] double effort_of(const Region& region, double texels) const {
        return crowd_of(region).effort_in(area_of(region, texels));
    }

    [[nodiscard]] View view_of_texels(const Region& region, const IntRect& texels) const {
        return view_of_part(view_of(region.id, document_.items.layer_of(region.id.layer)), texels);
    }

    [[nodiscard]] PlanOptions options_for(const Region& region) const {
        PlanOptions options = options_;
        options.region_level = region.id.level;
        return options;
    }

    void add(const Region& region, const IntRect& texels, DrawList list, bool is_rough) {
        list.clear = Color{0, 0, 0, 0};
        work_.paintings.push_back(
            {work_.lists.size(), picture_for(region.id).key, texels.min, {{0, 0}, texels.size()}});
        work_.lists.push_back(std::move(list));
        work_.is_rough.push_back(is_rough);
    }

    void paint(const Region& region, const IntRect& texels) {
        add(region, texels,
            plan_view(document_, view_of_texels(region, texels), options_for(region), meshes_), false);
    }

    /// With hard edges, and only the largest items if `area` holds many.
    void sketch(const Region& region, const IntRect& texels, double area) {
        constexpr double most_effort = 6000;
        View view = view_of_texels(region, texels);
        view.antialias = false;
        PlanOptions options = options_for(region);
        options.least_side = crowd_of(region).least_side_for(area, most_effort);
        add(region, texels, plan_view(document_, view, options, meshes_), true);
    }

    /// Copies it from other levels, if they have all of it.
    bool borrow(const Region& region, const IntRect& texels) {
        const Viewport viewport = viewport_of(region.id).cropped(texels);
        const glm::ivec2 middle = region_texels.center();
        const Rect inked = document_.items.siblings(region.id.layer).bounds().value();
        PicturesDraw draw{.replaces = true};
        for (const glm::ivec2 corner : region_texels.corners()) {
            const IntRect quarter = IntRect::between(corner, middle).clipped(texels).moved(-texels.min);
            if (quarter.empty() ||
                !inked.overlaps({viewport.to_world(quarter.min), viewport.to_world(quarter.max)}))
                continue;
            const std::optional<RegionId> source =
                lender_for(region.id, viewport_of(region.id).to_world((corner + middle) / 2));
            if (!source) return false;
            const Rect lent = viewport_of(*source).visible().grown(-std::ldexp(1.0, source->level));
            draw.parts.push_back(part_showing(*source, quarter.clipped(viewport.pixels_in(lent)), viewport));
        }
        // A finer level stops short of the rim, which is never shown.
        const IntRect shown = region_texels.grown(1 - region_border).clipped(texels).moved(-texels.min);
        double area = 0;
        for (const PicturesDraw::Part& part : draw.parts) {
            keeper_.standing_in_[part.picture] = *part.region;
            area += part.pixels.clipped(shown).area();
        }
        add(region, texels,
            {.size = texels.size(), .layers = {{0, std::move(draw)}}, .hides_clear = area == shown.area()},
            true);
        return true;
    }

    [[nodiscard]] std::optional<RegionId> lender_for(const RegionId& region, glm::dvec2 point) const {
        constexpr std::size_t most_lenders_a_region = 4;
        const std::size_t pictures =
            keeper_.in_view_.size() + keeper_.standing_in_.size() + most_lenders_a_region;
        if (pictures * picture_for(region).bytes() > room_) return std::nullopt;
        for (const int step : {-1, 1, 2, 3}) {
            const RegionId other = region_at(region.layer, region.level + step, point);
            const auto found = keeper_.regions_.find(picture_for(other).key);
            if (found != keeper_.regions_.end() && found->second.outdated.empty()) return other;
        }
        return std::nullopt;
    }

    RegionKeeper& keeper_;
    const Document& document_;
    const PlanOptions& options_;
    MeshCache& meshes_;
    std::size_t room_;
    Work work_;
};

FarLevels RegionKeeper::far_levels(const Document& document, const View& view, std::size_t room,
                                   Pacing pacing) {
    // Of a layer that is quicker to draw from its items than to sketch, while all of it is dragged.
    constexpr double most_effort_in_flux = 20'000;
    FarLevels levels;
    if (view.camera.zoom > nearest_far_zoom || view.direct || find_open_finish(document)) return levels;
    for (std::size_t index = end_of_layers(view, document.layers.size()); index-- > view.first_layer;) {
        const Layer& layer = document.layers[index];
        if (!layer.holds_items() || !layer.settings.is_shown(view.hidden_layers)) continue;
        // A region holds all of its items, whatever their feet.
        if (!LayerSpan::of(view, index).is_whole()) continue;
        // And is painted with nothing behind it.
        if (layer.settings.blend != Blend::normal || document.items.siblings(layer.id).traits().blends)
            continue;
        const LayerState& state = follow(document, layer.id, view.camera.zoom);
        const std::optional<Crowd>& crowd = state.crowd;
        if (!crowd || !crowd->is_blur_at(view.camera.zoom)) continue;
        if (state.is_in_flux && !waits_for_workers(pacing) &&
            crowd->effort_in(viewport_of(view).visible().area()) < most_effort_in_flux) {
            passed_over_in_ = frame_;
            continue;
        }
        const std::size_t bytes =
            most_region_bytes(document.items.siblings(layer.id).bounds().value(), largest_part_of(view));
        if (bytes > room) continue;
        room -= bytes;
        levels.resize(std::max(levels.size(), index + 1));
        levels[index] = far_level_at(view.camera.zoom);
    }
    return levels;
}

const RegionKeeper::LayerState& RegionKeeper::follow(const Document& document, LayerId layer, double zoom) {
    LayerState& state = layers_[layer];
    if (std::exchange(state.frame, frame_) != frame_) state.is_in_flux = false;
    if (state.revision == document.revision) return state;
    // One with no crowd has no regions.
    const auto edits = state.crowd ? changes_since(document, state.revision) : std::vector<Change>();
    const bool had_crowd = state.crowd.has_value();
    state = {document.revision, Crowd::of(document.items, layer), frame_};
    if (!had_crowd) return state;

    state.is_in_flux =
        state.crowd && edits && effort_after(*edits, layer, *state.crowd, zoom) > most_effort_at_once;

    const auto is_of_layer = [&](const auto& entry) { return entry.second.id.layer == layer; };
    const auto changes_all = [&](const Change& edit) {
        return !edit.area && edit.layer.value_or(layer) == layer;
    };
    if (!state.crowd || !edits || std::ranges::any_of(*edits, changes_all)) {
        std::erase_if(regions_, is_of_layer);
        return state;
    }
    for (auto& entry : regions_) {
        if (!is_of_layer(entry)) continue;
        const Viewport viewport = viewport_of(entry.second.id);
        for (const Change& edit : *edits) {
            if (edit.layer == layer && *edit.area != Rect{})
                entry.second.outdated.add(viewport.pixels_in(edit.area->grown(2 / viewport.zoom)),
                                          region_texels);
        }
        entry.second.is_edited = entry.second.is_edited || !entry.second.outdated.empty();
    }
    return state;
}

void RegionKeeper::begin_frame(std::span<const DrawList> lists,
                               const std::function<bool(PictureKey)>& holds) {
    std::erase_if(regions_, [&](const auto& entry) { return !holds(entry.first); });
    in_view_.clear();
    standing_in_.clear();
    for (const PicturesDraw* draw : draws_in<PicturesDraw>(lists)) {
        for (const PicturesDraw::Part& part : draw->parts) {
            if (!part.region || std::ranges::find(in_view_, part.picture) != in_view_.end()) continue;
            in_view_.push_back(part.picture);
            const auto [region, is_new] = regions_.try_emplace(part.picture, Region{*part.region});
            if (is_new) region->second.outdated.add(region_texels, region_texels);
        }
    }
    // A layer may be of another scene, or deleted.
    constexpr std::uint64_t frames_remembered = 4096;
    std::erase_if(layers_,
                  [&](const auto& entry) { return entry.second.frame + frames_remembered < frame_; });
    ++frame_;
    std::erase_if(regions_, [&](const auto& entry) {
        return !layers_.contains(entry.second.id.layer) ||
               (entry.second.lacks_images && std::ranges::find(in_view_, entry.first) == in_view_.end());
    });
}

RegionKeeper::Work RegionKeeper::plan_work(const Document& document, const PlanOptions& options,
                                           MeshCache& meshes, Pacing pacing, std::size_t room) {
    WorkPlanner planner(*this, document, options, meshes, room);
    TimeBudget time(pacing, std::chrono::steady_clock::now);
    planner.replace_outdated(pacing != Pacing::settled);
    // Roughing in is enough for one frame.
    if (time.waits() || !planner.has_rough_work()) planner.refine(time);
    return planner.take();
}

void RegionKeeper::finish_work(const Work& work, Textures textures, const StyleDetail& detail_of) {
    was_loaded_ = textures != Textures::loading;
    for (std::size_t index = work.paintings.size(); index-- > 0;) {
        const Painting& painting = work.paintings[index];
        Region& region = regions_.at(painting.picture);
        const IntRect texels = painting.window.moved(painting.corner);
        const bool is_final = !work.is_rough[index] && was_loaded_;
        if (!is_final) add_rough(region.rough, texels);
        if (is_final)
            std::erase_if(region.styles,
                          [&](const auto& entry) { return texels.contains(entry.second.texels); });
        region.lacks_images = region.lacks_images || textures == Textures::lacking;
        std::vector<Style> styles;
        scenery::list_styles(work.lists[painting.list].quads, styles);
        for (const Style& style : styles) {
            PaintedStyle& painted =
                region.styles.try_emplace(style.key, PaintedStyle{style, detail_of(style.key), texels})
                    .first->second;
            painted.texels = painted.texels.united(texels);
        }
    }
    for (const PictureKey key : in_view_) {
        Region& region = regions_.at(key);
        for (auto& [style, painted] : region.styles) {
            if (const int detail = detail_of(style); std::exchange(painted.detail, detail) != detail)
                region.rough = {region_texels};
        }
    }
}

void RegionKeeper::repaint_doubtful(bool also_lacking) {
    for (const PictureKey key : in_view_) {
        Region& region = regions_.at(key);
        if (region.is_edited || (also_lacking && region.lacks_images))
            region = {region.id, region.outdated, {region_texels}};
    }
}

std::vector<WantedPicture> RegionKeeper::wanted() const {
    std::vector<WantedPicture> pictures;
    pictures.reserve(in_view_.size() + standing_in_.size());
    for (const PictureKey key : in_view_) pictures.push_back(picture_for(regions_.at(key).id));
    for (const auto& [key, region] : standing_in_) pictures.push_back(picture_for(region));
    return pictures;
}

void RegionKeeper::list_styles(std::vector<Style>& styles) const {
    std::map<StyleKey, const Style*> each_once;
    for (const PictureKey key : in_view_) {
        for (const auto& [style, painted] : regions_.at(key).styles) each_once[style] = &painted.style;
    }
    for (const auto& [key, style] : each_once) styles.push_back(*style);
}

std::size_t RegionKeeper::count_rough() const {
    return std::ranges::count_if(in_view_, [&](PictureKey key) { return !regions_.at(key).rough.empty(); });
}

}  // namespace scenery
