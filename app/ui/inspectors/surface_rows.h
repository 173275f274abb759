#pragma once

#include <utility>

#include "app/ui/inspectors/item_inspector.h"
#include "app/ui/kit/fields.h"

// The parts of a surface's inspector.

namespace scenery {

/// Runs `change` on every selected surface, and on the face of every selected text, after the pass.
template <typename Change>
void edit_surfaces(Ui& ui, std::string_view label, Phase phase, Change change) {
    edit_items(ui, label, phase, [change = std::move(change)](Item& item) {
        if (SurfaceItem* surface = item.paint()) change(*surface);
    });
}

template <typename Change>
void edit_shapings(Ui& ui, std::string_view label, Phase phase, Change change) {
    edit_surfaces(ui, label, phase,
                  [change = std::move(change)](SurfaceItem& surface) { change(surface.shaping.edit()); });
}

/// Segments for the values of an enumeration, whose names are in its order. Returns one that is new.
template <typename Enum>
std::optional<Enum> enum_field(std::span<const std::string_view> names, std::optional<Enum> chosen) {
    const auto picked =
        choice_field(names, chosen ? std::optional(static_cast<std::size_t>(*chosen)) : std::nullopt);
    return picked && static_cast<Enum>(*picked) != chosen ? std::optional(static_cast<Enum>(*picked))
                                                          : std::nullopt;
}

inline constexpr NumberLook pattern_scale_look{"x", 0.01, 0.01, max_scale};

/// The type, and the stops of a gradient that all have.
void show_gradient_rows(Ui& ui, const CommonValues& common);
/// The same for the trim at `index`, which all have.
void show_gradient_rows(Ui& ui, const TrimBand& trim, std::size_t index);
/// Shows nothing where there is no pattern.
void show_pattern_rows(Ui& ui, const CommonValues& common);
void inspect_trims(Ui& ui, const CommonValues& common);

}  // namespace scenery
