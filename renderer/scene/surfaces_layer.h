#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "renderer/geometry/spatial_index.h"
#include "renderer/scene/layer_summary.h"
#include "renderer/scene/surface.h"

namespace scenery {

/// Surfaces by id, by place and in drawing order. An edit touches only the surface that it changes.
class SurfacesLayer {
public:
    /// Names a surface until it is removed.
    using Slot = std::uint32_t;

    /// What planning reads of a surface, packed so that a frame can walk many.
    struct Footprint {
        Rect bounds;
        std::uint32_t finish = 0;  ///< Indexes `finish_names`.
        std::optional<Color> tint;
        std::optional<Kind> kind;
        bool plain = true;  ///< Unrotated, no draft, and with no offset to its pattern.
    };

    /// Adds `surface` at its `order`, or replaces the one with its id and returns that.
    std::optional<PlacedSurface> put(PlacedSurface surface);
    PlacedSurface remove(const std::string& id);
    void reserve(std::size_t surfaces);

    /// An order above every surface.
    [[nodiscard]] DrawOrder order_on_top() const;
    /// No surface put so far has this serial or a higher one.
    [[nodiscard]] std::uint64_t next_serial() const { return next_serial_; }

    [[nodiscard]] std::size_t size() const { return order_.size(); }
    [[nodiscard]] const PlacedSurface* find(const std::string& id) const;
    [[nodiscard]] const PlacedSurface& operator[](Slot slot) const { return surfaces_[slot]; }
    [[nodiscard]] const Footprint& footprint(Slot slot) const { return footprints_[slot]; }
    [[nodiscard]] std::span<const std::string> finish_names() const { return finish_names_; }

    /// All surfaces, back to front.
    [[nodiscard]] std::span<const Slot> in_order() const { return order_; }
    /// Those whose bounds overlap `area`, back to front.
    [[nodiscard]] std::vector<Slot> overlapping(const Rect& area) const;

    /// The same surfaces in the same order.
    bool operator==(const SurfacesLayer& other) const;

private:
    [[nodiscard]] std::vector<Slot>::iterator place_of(DrawOrder order);
    [[nodiscard]] Footprint footprint_of(const PlacedSurface& surface);

    std::vector<PlacedSurface> surfaces_;
    std::vector<Footprint> footprints_;
    std::vector<Slot> free_slots_;
    std::vector<Slot> order_;
    std::unordered_map<std::string, Slot> slots_by_id_;
    SpatialIndex index_;
    std::vector<std::string> finish_names_;
    std::unordered_map<std::string, std::uint32_t> finish_numbers_;
    std::uint64_t next_serial_ = 0;
};

[[nodiscard]] std::optional<Rect> content_bounds(const SurfacesLayer& layer);
[[nodiscard]] LayerSummary summarize(const SurfacesLayer& layer);

}  // namespace scenery
