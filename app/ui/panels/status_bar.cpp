#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/popups.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/panels/bars.h"
#include "app/ui/panels/notices.h"

namespace scenery {
namespace {

/// Of the topmost ground under `pixel`.
std::optional<double> height_at(const Session& session, glm::dvec2 pixel) {
    const std::vector<Layer>& layers = session.document().layers;
    for (std::size_t i = layers.size(); i-- > 0;) {
        const auto* terrain = std::get_if<TerrainLayer>(&layers[i].content);
        if (!terrain || !layers[i].settings.visible) continue;
        if (const auto height = height_under(*terrain, session.viewport(i).to_world(pixel))) return height;
    }
    return std::nullopt;
}

void status_figure(Area& line, std::string_view name, const std::string& value, float least_width) {
    const float name_width = text_width(name) + px(6);
    const Area cell = line.cut_right(std::max(px(least_width), name_width + text_width(value) + px(12)));
    draw_text(name, cell.min, cell.max, ink::muted);
    draw_text(value, cell.min + ImVec2(name_width, 0), cell.max, ink::text);
}

void show_position(const Ui& ui, Area& line) {
    const double zoom = ui.session().view.camera.zoom;
    status_figure(line, "Zoom",
                  zoom < 0.1 ? fmt::format("{:.2g}%", zoom * 100) : fmt::format("{:.0f}%", zoom * 100), 84);
    const std::optional<glm::dvec2> pixel = ui.editor.pointer_pixel();
    const glm::dvec2 world = ui.session().viewport().to_world(pixel.value_or(glm::dvec2(0)));
    const int decimals = zoom > 10 ? 2 : zoom > 1 ? 1 : 0;
    status_figure(line, "Y", pixel ? fmt::format("{:.{}f}", world.y, decimals) : "-", 68);
    status_figure(line, "X", pixel ? fmt::format("{:.{}f}", world.x, decimals) : "-", 68);
    if (const auto height = pixel ? height_at(ui.session(), *pixel) : std::nullopt)
        status_figure(line, "Height", fmt::format("{:.1f} m", *height), 116);
}

void show_log_button(const Ui& ui, Area& line) {
    const Messages& all = ui.session().messages;
    auto messages = all.all() | std::views::filter([&](const Message& m) { return all.is_current(m); });
    const auto troubles =
        std::ranges::count_if(messages, [](const Message& m) { return m.tone != Tone::info; });
    if (troubles == 0) return;
    const std::string count = std::to_string(troubles);
    const Area cell = line.cut_left(text_width(count) + px(40));
    ImGui::SetCursorScreenPos(cell.min + px(0, 2));
    if (list_row(0, "Warnings and errors", cell.height() - px(4), false, cell.width() - px(8)))
        ImGui::OpenPopup("log");
    const Tone worst = std::ranges::max(messages | std::views::transform(&Message::tone));
    draw_icon(Icon::warning, {cell.min.x + px(12), cell.min.y + cell.height() / 2}, color_of(worst));
    draw_text(count, cell.min + px(25, 0), cell.max, ink::text);
    if (!ImGui::IsPopupOpen("log")) tooltip("Warnings and errors");
    if (const Popup log("log", px(12, 10)); log) {
        ImGui::PushTextWrapPos(px(560));
        for (const Message& message : messages | std::views::reverse) {
            if (message.tone != Tone::info) label(message.text, color_of(message.tone));
        }
        ImGui::PopTextWrapPos();
    }
}

}  // namespace

void show_status_bar(Ui& ui, const Area& area) {
    const Region bar = Region::bar("status bar", area);
    const UseFont font(Font::small);
    Area line{area.min + px(6, 0), area.max};
    show_position(ui, line);
    show_log_button(ui, line);
    draw_text(ui.editor.hint(), line.min + px(6, 0), line.max - px(16, 0), ink::muted);
}

}  // namespace scenery
