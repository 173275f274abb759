#pragma once

#include <imgui.h>
#include <scenery/types.h>

#include <glm/vec2.hpp>

namespace scenery {

[[nodiscard]] inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}

[[nodiscard]] inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}

[[nodiscard]] inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

template <typename T>
[[nodiscard]] ImVec2 to_imgui(glm::vec<2, T> v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

[[nodiscard]] inline ImU32 to_imgui(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

}  // namespace scenery
