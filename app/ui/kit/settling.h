#pragma once

#include <cstdint>

// Dear ImGui sizes a card, a popup or a scroll bar by what it held in the pass before. So a pass whose
// contents have moved needs one more after it, and any other needs none.

namespace scenery {

/// Notes how far the present window's contents reach. Call it just before the window ends.
void note_extent();
/// A digest of all that was noted since the last call.
[[nodiscard]] std::uint64_t take_extents();

}  // namespace scenery
