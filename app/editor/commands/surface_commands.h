#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/editor/session.h"

// Each command is one undo step. Bad arguments throw `Error` and change nothing.

namespace scenery {

using SurfaceChange = std::function<void(Surface&)>;

/// The selection, back to front. The pointers last until the next edit.
[[nodiscard]] std::vector<FoundSurface> selected_surfaces(const Session& session);
void select_all(Session& session);

/// Fails if there is no such surface, or if its layer is locked.
[[nodiscard]] FoundSurface require_surface(const Session& session, const std::string& id);
/// Brings a surface's numbers within what a scene file may hold.
void hold_within_limits(Surface& surface);

/// Where a new surface goes: the active layer if it can take one, else the topmost that can.
[[nodiscard]] std::optional<std::size_t> layer_for_surfaces(const Session& session);
/// `layer_for_surfaces`, adding one to the open gesture if there is none.
std::size_t ensure_layer_for_surfaces(Session& session);

/// Puts a surface on top of `layer`, and returns its id, which is made up if it is empty.
std::string add_surface(Session& session, PlacedSurface surface, std::optional<std::size_t> layer = {});
/// Replaces the surface `id`, keeping its place. `surface` may have another id.
void set_surface(Session& session, const std::string& id, PlacedSurface surface);
void delete_surface(Session& session, const std::string& id);

/// Runs `change`, which leaves the id alone, on every selected surface. Position and size are held within
/// their limits. While live, a changed tint is drawn direct, so that it bakes once, on release.
void change_selection(Session& session, std::string_view label, const SurfaceChange& change,
                      Phase phase = Phase::done);
void delete_selection(Session& session);
void move_selection_to_layer(Session& session, std::size_t layer);

enum class Restack : std::uint8_t { raise, lower, to_front, to_back };
/// Raising and lowering go past the nearest surface that overlaps, so that each press shows.
void restack_selection(Session& session, Restack how);

/// Surfaces, back to front, with the image finishes that they need in another scene.
struct Clipboard {
    std::vector<PlacedSurface> surfaces;
    std::vector<ImageFinish> finishes;
};

[[nodiscard]] Clipboard copy_selection(const Session& session);
/// Adds copies, moved by `offset`, to the layer for surfaces, and selects them.
void paste(Session& session, const Clipboard& clipboard, glm::dvec2 offset);
/// As `paste`, but each copy stays on its own layer.
void duplicate_selection(Session& session, glm::dvec2 offset);

/// Cuts what shows in `area` of the world out of the editable layers, as part of the open stroke.
void erase_area(Session& session, const Rect& area);

}  // namespace scenery
