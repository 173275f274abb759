#include "app/ui/inspectors/item_icon.h"

#include <array>

#include "app/ui/kit/icons.h"
#include "app/ui/kit/theme.h"
#include "app/ui/kit/vectors.h"
#include "materials/color.h"

namespace scenery {
namespace {

/// In the order of `ItemContent`.
constexpr std::array item_icons{Icon::place, Icon::folder, Icon::picture, Icon::text, Icon::prefab};
static_assert(item_icons.size() == std::variant_size_v<ItemContent>);

ImU32 overall_color(const Document& document, std::string_view name, std::optional<Color> chosen) {
    const std::optional<Finish> finish = find_finish(document, name);
    Color tint = chosen.value_or(finish ? finish->default_tint : white);
    if (finish) tint = multiplied(tint, finish->mean());
    return to_imgui(with_alpha(tint, 255));
}

/// A chip in its colour, round unless it is a rectangle, and edged with its front trim's.
void draw_surface_chip(const Document& document, const SurfaceItem& surface, ImVec2 at) {
    const Shaping& shaping = *surface.shaping;
    const float rounding = px(shaping.path || shaping.shape == BoxShape::ellipse ? 6 : 3);
    const TrimBand* trim = shaping.trims.empty() ? nullptr : &shaping.trims.back();
    const bool has_gradient = shaping.gradient && surface.finish == "paint";
    const std::optional<Color> tint = has_gradient ? shaping.gradient->stops.front().color : surface.tint;
    const ImVec2 inner = trim ? px(4, 4) : px(5, 5);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at - px(6, 6), at + px(6, 6),
                       trim ? overall_color(document, trim->finish, trim->tint) : ink::edge, rounding);
    list.AddRectFilled(at - inner, at + inner,
                       surface.finish.empty() ? ink::well : overall_color(document, surface.finish, tint),
                       rounding - px(1));
}

}  // namespace

void draw_item_icon(const Document& document, const Item& item, ImVec2 center, ImU32 color) {
    if (const SurfaceItem* surface = item.surface()) {
        draw_surface_chip(document, *surface, center);
    } else {
        draw_icon(item_icons.at(item.content.index()), center, color);
    }
}

}  // namespace scenery
