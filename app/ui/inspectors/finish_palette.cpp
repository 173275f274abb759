#include <algorithm>
#include <cmath>

#include "app/editor/finish_catalog.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/regions.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/thumbnails.h"
#include "renderer/base/text.h"

namespace scenery {
namespace {

/// What has been typed above the palette. All of its uses share it.
std::string finish_search;

void draw_finish(Ui& ui, const Finish& finish, const Area& box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    unsigned texture = 0;
    glm::dvec2 size = Thumbnails::swatch_size;
    const ImageArt* const image = finish.image();
    if (image) {
        texture = ui.thumbnails.image(image->asset, 192);
        size = image->asset->size;
    } else if (const Artist* artist = finish.artist()) {
        texture = ui.thumbnails.artwork(*artist, finish.default_tint);
    }
    list.AddRectFilled(box.min, box.max, image || finish.prefab() ? ink::well : to_imgui(finish.default_tint),
                       px(4));
    if (finish.prefab() && finish.usable()) ui.paint_prefab_finish(list, finish, box.min, box.max);
    if (!finish.usable()) draw_icon(Icon::warning, (box.min + box.max) * 0.5F, ink::danger);
    if (texture == 0) return;
    const glm::dvec2 covered = glm::dvec2(box.width(), box.height()) / size;
    list.AddImageRounded(compat::texture_id(texture), box.min, box.max, {0, 0},
                         to_imgui(covered / std::max(covered.x, covered.y)), IM_COL32_WHITE, px(4));
}

void draw_no_finish(const Area& box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.min, box.max, ink::well, px(4));
    list.AddLine({box.min.x + px(4), box.max.y - px(4)}, {box.max.x - px(4), box.min.y + px(4)}, ink::danger,
                 px(1));
}

bool finish_swatch(Ui& ui, const std::optional<Finish>& finish, bool chosen, float width) {
    const std::string_view name = finish ? finish->name : no_finish_name;
    const bool clicked = ImGui::InvisibleButton("swatch", {width, px(44)});
    name_item(name);
    if (!ImGui::IsItemVisible()) return clicked;
    Area caption{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const Area box = caption.cut_top(px(28));
    finish ? draw_finish(ui, *finish, box) : draw_no_finish(box);
    const ImU32 edge = chosen ? ink::accent : ImGui::IsItemHovered() ? ink::text : ink::edge;
    compat::outline(*ImGui::GetWindowDrawList(), box.min, box.max, edge, px(4), px(chosen ? 2 : 1));
    const UseFont font(Font::small);
    // A name that is a little too long may overhang; a longer one is cut short.
    const ImVec2 overhang = text_width(name) <= width + px(10) ? px(5, 0) : px(1, 0);
    draw_text(name, caption.min - overhang, caption.max + overhang, chosen ? ink::accent : ink::muted, 0.5F);
    return clicked;
}

}  // namespace

std::vector<std::string> offered_finishes(const Ui& ui) {
    std::vector<std::string> names;
    const auto& own = ui.document().settings.finishes;
    for (const Finish& finish : built_in_finishes()) {
        if (!find_own_finish(finish.name, own)) names.push_back(finish.name);
    }
    for (const auto& finish : own) names.push_back(finish.name);
    return names;
}

std::optional<std::string> finish_palette(Ui& ui, const std::optional<std::string>& chosen,
                                          OffersNone offers_none) {
    constexpr int columns = 5;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - (columns - 1) * px(4)) / columns);
    std::vector<std::string> names = offered_finishes(ui);
    if (offers_none == OffersNone::yes) names.emplace_back();
    search_field("Find a finish", finish_search);
    std::erase_if(names, [&](const std::string& name) {
        return !finish_matches(name.empty() ? no_finish_name : name, finish_search);
    });
    if (names.empty()) note("No finish goes by that word.");
    std::optional<std::string> picked;
    int count = 0;
    for (const std::string& name : names) {
        if (count % columns != 0) ImGui::SameLine(0, px(4));
        ImGui::PushID(count++);
        if (finish_swatch(ui, resolve_finish(name, ui.document().settings.finishes),
                          chosen && same_name(name, *chosen), width))
            picked = name;
        ImGui::PopID();
    }
    return picked;
}

std::vector<Color> baked_tints(const Ui& ui, std::string_view finish) {
    std::vector<Color> tints;
    for (const StyleInfo& style : ui.renderer.styles()) {
        if (style.state == StyleState::ready && same_name(style.finish, finish) &&
            std::ranges::count(tints, style.tint) == 0)
            tints.push_back(style.tint);
    }
    std::ranges::sort(tints, {}, [](Color tint) { return to_imgui(tint); });
    return tints;
}

}  // namespace scenery
