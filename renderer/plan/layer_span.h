#pragma once

#include <scenery/view.h>

#include <limits>
#include <optional>
#include <vector>

// Where a view starts and ends in the drawing order.

namespace scenery {

struct TileMap;

/// The feet that lie between two splits.
struct FeetRange {
    double after = -std::numeric_limits<double>::infinity();
    double through = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool holds(double feet) const { return feet > after && feet <= through; }
    [[nodiscard]] bool is_all() const { return *this == FeetRange{}; }
    /// Whether it has what stands nowhere, such as an image that repeats.
    [[nodiscard]] bool is_backmost() const { return after == FeetRange{}.after; }

    bool operator==(const FeetRange&) const = default;
};

/// What a view draws of one layer.
struct LayerSpan {
    std::optional<ViewSplit> from;  ///< Set if the view starts inside the layer.
    std::optional<ViewSplit> to;    ///< Set if it ends there.

    [[nodiscard]] static LayerSpan of(const View& view, std::size_t layer);

    [[nodiscard]] bool is_whole() const { return !from && !to; }
    /// Of a layer of items.
    [[nodiscard]] FeetRange feet() const;
    /// For each layer of the map; nothing for one that is outside it.
    [[nodiscard]] std::vector<std::optional<FeetRange>> feet_in(const TileMap& map) const;

    bool operator==(const LayerSpan&) const = default;
};

[[nodiscard]] ViewSplit start_of(const View& view);
[[nodiscard]] ViewSplit end_of(const View& view);
void start_at(View& view, ViewSplit split);
void end_at(View& view, ViewSplit split);

[[nodiscard]] inline bool is_inside_layer(const ViewSplit& split) {
    return !split.map_layer.empty() || split.feet;
}

/// One past the last of a scene's `layer_count` layers that it draws any of.
[[nodiscard]] std::size_t end_of_layers(const View& view, std::size_t layer_count);

[[nodiscard]] bool clears(const View& view);

}  // namespace scenery
