#include "app/ui/kit/settling.h"

#include <imgui.h>

#include <bit>
#include <utility>

#include "cache/hash.h"

namespace scenery {
namespace {

std::uint64_t extents = 0;

}  // namespace

void note_extent() {
    const ImVec2 last = ImGui::GetItemRectMax();
    for (const float length : {last.x, last.y, ImGui::GetCursorPosY()})
        extents = hash_combine(extents, std::bit_cast<std::uint32_t>(length));
}

std::uint64_t take_extents() {
    return std::exchange(extents, 0);
}

}  // namespace scenery
