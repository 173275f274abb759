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
    list.AddRectFilled(box.min, box.max, image ? ink::well : to_imgui(finish.default_tint), px(4));
    if (image && !image->asset->usable()) draw_icon(Icon::warning, (box.min + box.max) * 0.5F, ink::danger);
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
    draw_text(name, caption.min - px(2, 0), caption.max + px(2, 0), chosen ? ink::accent : ink::muted, 0.5F);
    return clicked;
}

void inspect_finish_entry(Ui& ui, std::size_t index, const ImageFinish& entry) {
    const auto edit = [&](Phase phase, const auto& change) {
        ImageFinish changed = entry;
        change(changed);
        ui.later([=](Editor& editor) {
            const bool placing =
                same_name(editor.options.finish, editor.session.document().settings.finishes[index].name);
            set_image_finish(editor.session, index, changed, phase);
            if (placing) editor.options.finish = changed.name;
        });
    };
    if (!entry.image->usable()) note(entry.image->problem, ink::danger);
    if (const Row row("Name"); const auto name = text_field("name", entry.name))
        edit(Phase::done, [&](ImageFinish& finish) { finish.name = *name; });
    if (file_row("Image", entry.image->path)) {
        ui.later([index, entry](Editor& editor) {
            editor.files.request_image(std::string("Choose the finish's image"),
                                       [&editor, index, changed = entry](ImageRef image) mutable {
                                           changed.image = std::move(image);
                                           const std::vector<ImageFinish>& now =
                                               editor.session.document().settings.finishes;
                                           if (index < now.size() && now[index].name == changed.name)
                                               set_image_finish(editor.session, index, changed);
                                       });
        });
    }
    const glm::dvec2 period = entry.period.value_or(entry.image->size);
    if (const Row row("Period", "The size of one repeat, in world units.");
        const auto pair = pair_field(period.x, period.y, {.min = 0.01}, "WH"))
        edit(pair->number.phase, [&](ImageFinish& finish) { finish.period = (*pair)(period); });
    if (const auto filter = filter_row(entry.filter))
        edit(Phase::done, [&](ImageFinish& finish) { finish.filter = *filter; });
    if (const Row row(""); button("Remove this finish", Emphasis::plain, -1))
        ui.later([index](Editor& editor) { remove_image_finish(editor.session, index); });
}

}  // namespace

std::vector<std::string> offered_finishes(const Ui& ui) {
    std::vector<std::string> names;
    const auto& own = ui.document().settings.finishes;
    for (const Finish& finish : built_in_finishes()) {
        if (!find_image_finish(finish.name, own)) names.push_back(finish.name);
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

void inspect_image_finish(Ui& ui, std::string_view name) {
    const std::vector<ImageFinish>& images = ui.document().settings.finishes;
    const std::optional<std::size_t> index = find_image_finish(name, images);
    if (!index || !section("Image finish")) return;
    ImGui::PushID("image finish");
    inspect_finish_entry(ui, *index, images[*index]);
    ImGui::PopID();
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
