#include "renderer/plan/layer_span.h"

#include <algorithm>
#include <utility>

#include "renderer/scene/tiles/tile_map.h"

namespace scenery {
namespace {

/// An LDtk project lists the layers of one level after another, each under its level's name.
bool are_of_one_level(const MapLayerAppearance& one, const MapLayerAppearance& other) {
    return !one.parallax_range ||
           std::equal(one.names.begin(), one.names.end() - 1, other.names.begin(), other.names.end() - 1);
}

/// For each layer of the map, the feet up to which it lies behind `split`.
std::vector<double> feet_behind(const ViewSplit& split, const TileMap& map) {
    enum class Stage : std::uint8_t { behind, at, in_front };
    const auto [none, all] = FeetRange{};
    std::vector<double> limits;
    Stage stage = Stage::behind;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const MapLayerAppearance& layer = map.layers[index]->appearance;
        if (index > 0 && !are_of_one_level(layer, map.layers[index - 1]->appearance)) stage = Stage::behind;
        const bool is_named = std::ranges::count(layer.names, split.map_layer) > 0;
        if (stage == Stage::behind && is_named) stage = Stage::at;
        if (stage == Stage::at && !is_named) stage = Stage::in_front;
        limits.push_back(stage == Stage::behind ? all
                         : stage == Stage::at   ? split.feet.value_or(none)
                                                : none);
    }
    return limits;
}

}  // namespace

LayerSpan LayerSpan::of(const View& view, std::size_t layer) {
    const auto if_inside = [&](ViewSplit split) {
        return split.layer == layer && is_inside_layer(split) ? std::optional(std::move(split))
                                                              : std::nullopt;
    };
    return {if_inside(start_of(view)), if_inside(end_of(view))};
}

FeetRange LayerSpan::feet() const {
    FeetRange range;
    if (from && from->feet) range.after = *from->feet;
    if (to && to->feet) range.through = *to->feet;
    return range;
}

std::vector<std::optional<FeetRange>> LayerSpan::feet_in(const TileMap& map) const {
    const std::size_t count = map.layers.size();
    const std::vector<double> after = from ? feet_behind(*from, map) : std::vector(count, FeetRange{}.after);
    const std::vector<double> through = to ? feet_behind(*to, map) : std::vector(count, FeetRange{}.through);
    std::vector<std::optional<FeetRange>> ranges(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (after[index] < through[index]) ranges[index] = {after[index], through[index]};
    }
    return ranges;
}

ViewSplit start_of(const View& view) {
    return {view.first_layer, view.first_map_layer, view.first_feet};
}

ViewSplit end_of(const View& view) {
    return {view.end_layer, view.end_map_layer, view.end_feet};
}

void start_at(View& view, ViewSplit split) {
    view.first_layer = split.layer;
    view.first_map_layer = std::move(split.map_layer);
    view.first_feet = split.feet;
}

void end_at(View& view, ViewSplit split) {
    view.end_layer = split.layer;
    view.end_map_layer = std::move(split.map_layer);
    view.end_feet = split.feet;
}

std::size_t end_of_layers(const View& view, std::size_t layer_count) {
    if (view.end_layer >= layer_count) return layer_count;
    return view.end_layer + (is_inside_layer(end_of(view)) ? 1 : 0);
}

bool clears(const View& view) {
    return view.clear && start_of(view) == ViewSplit{};
}

}  // namespace scenery
