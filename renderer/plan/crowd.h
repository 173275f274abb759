#pragma once

#include <optional>
#include <vector>

#include "renderer/scene/item_tree.h"

namespace scenery {

/// An instance of more parts than this is a piece of scenery, whose parts count by themselves.
inline constexpr std::size_t most_parts_of_a_prop = 64;

/// How many items a layer has, how large and how close together, as a sample of them tells. It follows from
/// the layer alone, so every view and every part of one agree on it.
class Crowd {
public:
    /// Nothing unless it has thousands.
    [[nodiscard]] static std::optional<Crowd> of(const ItemTree& items, LayerId layer);

    /// Whether they are mostly specks at that zoom, and so close that a screen holds thousands.
    [[nodiscard]] bool is_blur_at(double zoom) const;
    /// What it takes to plan the items in that area, where a plain rectangle takes 1.
    [[nodiscard]] double effort_in(double area) const { return effort_ * std::min(area / area_, 1.0); }
    /// The side that leaves out enough small items for the rest of `area` to take about that effort.
    [[nodiscard]] double least_side_for(double area, double effort) const;

    struct Sample {
        Rect bounds;
        double parts = 1;
        double effort = 1;
        double weight = 1;  ///< How many items it stands for.
    };

private:
    std::vector<Sample> samples_;  ///< The longest first.
    double count_ = 0;
    double effort_ = 0;
    double area_ = 1;  ///< That they are spread over, but for stragglers.
    double typical_side_ = 0;
};

}  // namespace scenery
