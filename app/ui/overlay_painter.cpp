#include "app/ui/overlay_painter.h"

#include <algorithm>
#include <cmath>

#include "app/ui/kit/compat.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/thumbnails.h"

namespace scenery {
namespace {

struct Pen {
    ImU32 line = 0;
    ImU32 fill = 0;
    float width = 1;
    bool haloed = false;  ///< On a dark line, so that it shows over any colour.
};

Pen pen_for(Ink meaning) {
    constexpr ImU32 blue = IM_COL32(0x4d, 0xb8, 0xff, 255);
    switch (meaning) {
        case Ink::grid: return {IM_COL32(160, 170, 190, 56)};
        case Ink::grid_major: return {IM_COL32(190, 200, 220, 110)};
        case Ink::period: return {IM_COL32(0xff, 0xe8, 0x5c, 230)};
        case Ink::fragment: return {IM_COL32(0x5c, 0xff, 0xe0, 170)};
        case Ink::hidden: return {IM_COL32(0xff, 0x6e, 0xe0, 255), IM_COL32(0xff, 0x6e, 0xe0, 56)};
        case Ink::collider:
            return {IM_COL32(0x7d, 0xff, 0x8a, 255), IM_COL32(0x7d, 0xff, 0x8a, 56), 1.5F, true};
        case Ink::one_way:
            return {IM_COL32(0xff, 0xb0, 0x3a, 255), IM_COL32(0xff, 0xb0, 0x3a, 56), 1.5F, true};
        case Ink::sensor:
            return {IM_COL32(0xf0, 0x8c, 0xff, 255), IM_COL32(0xf0, 0x8c, 0xff, 56), 1.5F, true};
        case Ink::object_body:
            return {IM_COL32(0x6c, 0xe4, 0xff, 255), IM_COL32(0x6c, 0xe4, 0xff, 56), 1.5F, true};
        case Ink::map_object:
        case Ink::shot: return {ink::accent, ink::accent_wash, 1, true};
        case Ink::matte: return {0, IM_COL32(8, 9, 12, 170)};
        case Ink::motion: return {ink::accent_bright, 0, 1.5F, true};
        case Ink::motion_frame: return {IM_COL32_WHITE, IM_COL32_WHITE};
        case Ink::hover: return {IM_COL32(255, 255, 255, 200), IM_COL32(255, 255, 255, 24)};
        case Ink::entered: return {IM_COL32(0xf2, 0xa6, 0x4b, 200), 0, 1, true};
        case Ink::open_period: return {IM_COL32(0xff, 0xe8, 0x5c, 255), 0, 2, true};
        case Ink::guide: return {IM_COL32(0xff, 0x4f, 0xa3, 255)};
        case Ink::selection: return {blue, IM_COL32(0x4d, 0xb8, 0xff, 40), 2, true};
        case Ink::marquee: return {blue, IM_COL32(0x4d, 0xb8, 0xff, 48)};
        case Ink::eraser: return {ink::danger, IM_COL32(0xf2, 0x76, 0x6e, 64), 1, true};
        case Ink::handle: return {IM_COL32(0x14, 0x6c, 0xb0, 255), IM_COL32_WHITE};
        case Ink::path: return {blue, 0, 1.5F, true};
        case Ink::picked_node: return {IM_COL32_WHITE, IM_COL32(0x1e, 0x8f, 0xe8, 255), 1, true};
        case Ink::shape_handle: return {IM_COL32_WHITE, ink::accent, 1, true};
        case Ink::caret: return {IM_COL32_WHITE, 0, 2, true};
    }
    return {};
}

/// Lines that run along the pixels are put on them, to be sharp.
ImVec2 on_pixel(glm::dvec2 point, float width) {
    const double half = std::fmod(width, 2) / 2;
    return to_imgui(glm::dvec2(std::round(point.x - half), std::round(point.y - half)) + half);
}

void paint_shape(ImDrawList& list, const Shape& shape, std::vector<ImVec2>& path) {
    const Pen pen = pen_for(shape.ink);
    const float width = std::max(shape.curved ? px(2 * pen.width) / 2 : px(pen.width), 1.0F);
    path.clear();
    for (const glm::dvec2 point : shape.points)
        path.push_back(shape.curved ? to_imgui(point) : on_pixel(point, width));
    const int count = static_cast<int>(path.size());
    if (shape.filled)
        list.AddConvexPolyFilled(path.data(), count, shape.fill ? to_imgui(*shape.fill) : pen.fill);
    const bool closed = count > 2 && !shape.curved;
    if (pen.haloed) compat::stroke(list, path.data(), count, IM_COL32(0, 0, 0, 90), closed, width + px(2));
    compat::stroke(list, path.data(), count, pen.line, closed, width);
}

void paint_ghost(Ui& ui, ImDrawList& list, const Ghost& ghost) {
    std::array<ImVec2, 4> corners;
    std::ranges::transform(ghost.corners, corners.begin(),
                           [](glm::dvec2 corner) { return to_imgui(corner); });
    ui.paint_asset(list, ghost.asset, 512, corners, 0.65F);
}

}  // namespace

void paint_overlay(Ui& ui, const Overlay& overlay) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    if (overlay.ghost) paint_ghost(ui, list, *overlay.ghost);
    if (!overlay.tiles.empty()) {
        ui.thumbnails.sample(Thumbnails::Sampling::sharp, list);
        for (const TileGhost& tile : overlay.tiles) ui.paint_tile(list, tile, 0.8F);
        ui.thumbnails.sample(Thumbnails::Sampling::smooth, list);
    }
    std::vector<ImVec2> path;
    for (const Shape& shape : overlay.shapes) paint_shape(list, shape, path);
    const UseFont font(Font::small);
    for (const Label& tag : overlay.labels) {
        const ImVec2 min = on_pixel(tag.pixel, 0);
        const ImVec2 size{text_width(tag.text), ImGui::GetTextLineHeight()};
        list.AddRectFilled(min, min + size + px(12, 6), IM_COL32(0x17, 0x19, 0x1e, 225), px(4));
        list.AddText(min + px(6, 3), ink::text, tag.text.c_str());
    }
}

}  // namespace scenery
