#include "app/ui/panels/outliner_row.h"

#include <algorithm>
#include <array>

#include "app/ui/inspectors/item_icon.h"
#include "app/ui/kit/icons.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// In the order of `LayerContent`.
constexpr std::array layer_icons{Icon::bricks, Icon::picture, Icon::tiles, Icon::mountain};
static_assert(layer_icons.size() == std::variant_size_v<LayerContent>);

struct RowSwitches {
    bool visible;
    bool locked;
};

RowSwitches switches_of(const Document& document, const OutlinerRow& row) {
    if (row.item) return {document.items[*row.item].visible, document.items[*row.item].locked};
    return {document.layers[row.layer].settings.visible, document.layers[row.layer].settings.locked};
}

ImVec2 middle_of(const Area& area) {
    return (area.min + area.max) * 0.5F;
}

void draw_layer_icon(const Layer& layer, ImVec2 at, ImU32 color) {
    const std::vector<LayerProblem> problems = summarize(layer).problems;
    if (problems.empty()) {
        draw_icon(layer_icons.at(layer.content.index()), at, color);
        return;
    }
    const bool has_gaps = std::ranges::count(problems, Severity::error, &LayerProblem::severity) > 0;
    draw_icon(Icon::warning, at, has_gaps ? ink::danger : ink::warning);
}

std::string_view title_of(const Document& document, const OutlinerRow& row) {
    if (row.item) return document.items[*row.item].title();
    const Layer& layer = document.layers[row.layer];
    return layer.settings.name.empty() ? layer_type_names.at(layer.content.index()) : layer.settings.name;
}

/// What says more of an item than its id does; empty for a surface or a group.
std::string content_of(const Item& item) {
    if (item.image()) return item.image()->image->path.filename().string();
    if (!item.text()) return {};
    const std::string& text = item.text()->lettering->text;
    return text.substr(0, text.find_first_of("\r\n"));
}

/// With how many items it holds, or what it shows, if there is room.
void draw_row_title(const Session& session, const OutlinerRow& row, Area area) {
    const Document& document = session.document();
    const Parent subject = subject_of(document, row);
    const std::string_view title = title_of(document, row);
    const bool shows = session.shown(row.layer) && !is_hidden(document.items, subject);
    {
        const UseFont font(row.item ? Font::body : Font::strong);
        draw_text(title, area.min, area.max, shows ? ink::text : ink::faint);
        area.min.x += text_width(title) + px(7);
    }
    const UseFont font(Font::small);
    const std::size_t count = document.items.child_count(holder_of(document.items, subject));
    if (count > 0 && text_width(count_text(count)) < area.width())
        draw_text(count_text(count), area.min, area.max, ink::muted);
    if (row.item && area.width() > px(24))
        draw_text(content_of(document.items[*row.item]), area.min, area.max, ink::muted);
}

}  // namespace

RowLayout::RowLayout(const Area& area, int depth) : whole(area), name(area) {
    eye = name.cut_right(px(22));
    lock = name.cut_right(px(20));
    name.cut_left(
        std::clamp(px(12) * static_cast<float>(depth), 0.0F, std::max(name.width() - px(100), 0.0F)));
    fold = name.cut_left(px(18));
    icon = name.cut_left(px(18));
    name.cut_left(px(5));
}

RowPart RowLayout::part_at(float x) const {
    if (x >= eye.min.x) return RowPart::eye;
    if (x >= lock.min.x) return RowPart::lock;
    return x >= fold.min.x && x < fold.max.x ? RowPart::fold : RowPart::name;
}

Parent subject_of(const Document& document, const OutlinerRow& row) {
    return row.item ? Parent(*row.item) : document.layers[row.layer].id;
}

bool can_unfold(const Document& document, const OutlinerRows& rows, const OutlinerRow& row) {
    return !rows.searching() &&
           document.items.child_count(holder_of(document.items, subject_of(document, row))) > 0;
}

const char* action_of(const Document& document, const OutlinerRows& rows, const OutlinerRow& row,
                      RowPart part) {
    switch (part) {
        case RowPart::eye: return switches_of(document, row).visible ? "Hide" : "Show";
        case RowPart::lock: return switches_of(document, row).locked ? "Unlock" : "Lock";
        case RowPart::fold:
            if (can_unfold(document, rows, row))
                return rows.is_open(subject_of(document, row)) ? "Collapse" : "Expand";
            break;
        case RowPart::name: break;
    }
    return "";
}

void draw_outliner_row(const Session& session, const OutlinerRows& rows, const OutlinerRow& row,
                       const RowLayout& layout, std::optional<RowPart> hovered) {
    const Document& document = session.document();
    const bool is_current = row.item ? session.entered == as_item(holder_of(document.items, *row.item))
                                     : row.layer == session.active_layer;
    const bool chosen =
        row.item ? session.selection.contains(*row.item) : is_current && session.selection.empty();
    if (chosen || hovered)
        ImGui::GetWindowDrawList()->AddRectFilled(layout.whole.min, layout.whole.max,
                                                  chosen ? ink::accent_wash : ink::rule, px(4));

    const ImU32 icon_color = is_current || chosen ? ink::accent : ink::muted;
    if (row.item) {
        draw_item_icon(document, document.items[*row.item], middle_of(layout.icon), icon_color);
    } else {
        draw_layer_icon(document.layers[row.layer], middle_of(layout.icon), icon_color);
    }
    const auto [visible, locked] = switches_of(document, row);
    const bool shows_switches = hovered || !row.item || !visible || locked;
    draw_row_title(session, row,
                   {layout.name.min, shows_switches ? layout.name.max : layout.whole.max - px(4, 0)});

    const NameScope scope(title_of(document, row));
    name_area("", layout.name.min, layout.name.max);
    // On an item's row, a switch in its usual state shows only under the pointer.
    const auto draw_part = [&](RowPart part, const Area& area, Icon icon, bool usual) {
        name_area(action_of(document, rows, row, part), area.min, area.max);
        if (!usual || hovered || !row.item)
            draw_icon(icon, middle_of(area), hovered == part ? ink::text : usual ? ink::faint : ink::muted);
    };
    if (can_unfold(document, rows, row))
        draw_part(RowPart::fold, layout.fold,
                  rows.is_open(subject_of(document, row)) ? Icon::down : Icon::right, false);
    draw_part(RowPart::lock, layout.lock, locked ? Icon::lock : Icon::unlocked, !locked);
    draw_part(RowPart::eye, layout.eye, visible ? Icon::eye : Icon::eye_shut, visible);
}

}  // namespace scenery
