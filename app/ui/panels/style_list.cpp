#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "app/ui/kit/compat.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/panels/stats_panel.h"
#include "app/ui/thumbnails.h"

namespace scenery {
namespace {

std::pair<std::string_view, ImU32> state_of(const StyleInfo& style) {
    switch (style.state) {
        case StyleState::queued: return {"queued", ink::warning};
        case StyleState::baking: return {"baking", ink::warning};
        case StyleState::refused: return {"refused", ink::danger};
        case StyleState::failed: return {"failed", ink::danger};
        case StyleState::ready: break;
    }
    return style.wanted ? std::pair("in view", ink::good) : std::pair("warm", ink::info);
}

void draw_style_thumbnail(Ui& ui, const StyleInfo& style, const Area& box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (style.texture == 0) {
        list.AddRectFilled(box.min, box.max, to_imgui(with_alpha(style.tint, 255)), px(4));
    } else {
        // A corner of the texture itself, small enough for its pattern to show.
        const ImVec2 texels = to_imgui(glm::ivec2(style.width, style.height));
        const float part =
            find_built_in_finish(style.finish) ? 14 * static_cast<float>(style.density) / px(1) : texels.x;
        const float scale = std::min({part, texels.x / box.width(), texels.y / box.height()});
        const ImU32 color =
            find_built_in_finish(style.finish) ? IM_COL32_WHITE : to_imgui(with_alpha(style.tint, 255));
        ui.thumbnails.sample(Thumbnails::Sampling::mipmapped);
        list.AddImageRounded(compat::texture_id(style.texture), box.min, box.max, {0, 0},
                             {box.width() * scale / texels.x, box.height() * scale / texels.y}, color, px(4));
        ui.thumbnails.sample(Thumbnails::Sampling::smooth);
    }
    compat::outline(list, box.min, box.max, ink::edge, px(4), 1);
}

void show_style_row(Ui& ui, const StyleInfo& style) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(36)});
    if (!ImGui::IsItemVisible()) return;
    tooltip(fmt::format("{}, {} x {} texels, {} bytes", name_of(style.kind), style.width, style.height,
                        count_text(style.bytes)));
    Area row{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    draw_style_thumbnail(ui, style, row.cut_left(px(36)));
    row.cut_left(px(9));
    const Area first = row.cut_top(px(19));
    draw_text(style.finish, first.min, first.max - px(56, 0), ink::text);

    const UseFont font(Font::small);
    const auto [state, color] = state_of(style);
    draw_text(state, first.min, first.max, color, 1);
    const bool full = style.density == 1;
    const std::string size =
        (full ? "" : fmt::format("1/{:.0f}, ", 1 / style.density)) + bytes_text(style.bytes);
    draw_text(size, row.min, row.max, full ? ink::muted : ink::warning, 1);
    draw_text(to_hex(style.tint), row.min, {row.max.x - text_width(size) - px(4), row.max.y}, ink::muted);
}

}  // namespace

void show_style_list(Ui& ui) {
    std::vector<StyleInfo> styles = ui.renderer.styles();
    std::ranges::sort(styles, {}, [](const StyleInfo& style) {
        return std::tie(style.finish, style.tint.r, style.tint.g, style.tint.b, style.kind, style.density);
    });
    for (const StyleInfo& style : styles) show_style_row(ui, style);
    if (styles.empty()) note("Nothing in view needs baking.");
}

}  // namespace scenery
