#include "app/ui/panels/export_dialog.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

void show_subject_rows(const Ui& ui, ExportChoices& choices) {
    constexpr std::array<std::string_view, 6> formats{"PNG", "JPEG", "WebP", "MP4", "WebM", "GIF"};
    constexpr std::array<std::string_view, 4> areas{"View", "Frame", "Selection", "Everything"};
    if (const Row row("Format");
        const auto picked = choice_field(formats, static_cast<std::size_t>(choices.format))) {
        const bool was_film = choices.is_film();
        choices.format = static_cast<ExportFormat>(*picked);
        if (choices.is_film() && !was_film && choices.area == ExportArea::view &&
            can_export(ui.session(), ExportArea::frame, true))
            choices.area = ExportArea::frame;
    }
    if (const Row row("Area", "The frame is what the shots see. A selection is drawn without the rest.");
        const auto picked = choice_field(areas, static_cast<std::size_t>(choices.area))) {
        choices.area = static_cast<ExportArea>(*picked);
        choices.width.reset();
    }
}

void show_left_out_row(const Document& document, std::vector<std::string>& left_out) {
    const Row row("Leave out", "Layers, such as a map's secrets. The picture keeps its size and its place.");
    const std::vector<std::string> names = layers_to_leave_out(document);
    const auto picked =
        list_field(left_out.empty() ? "Nothing" : fmt::to_string(fmt::join(left_out, ", ")), names,
                   [&](std::size_t index) { return std::ranges::count(left_out, names[index]) > 0; });
    if (picked && std::erase(left_out, names[*picked]) == 0) left_out.push_back(names[*picked]);
}

float share_of_line(float parts) {
    return std::floor((ImGui::GetContentRegionAvail().x - (parts - 1) * px(4)) / parts);
}

/// Edits `value`, as one of `parts` fields that fill the rest of the line.
void number_in_line(double& value, const NumberLook& look, float parts) {
    ImGui::PushID(look.grip);
    if (const auto edit = number_field(value, look, share_of_line(parts))) value = (*edit)(value);
    ImGui::PopID();
    if (parts > 1) ImGui::SameLine(0, px(4));
}

void show_size_rows(ExportChoices& choices, const View& view) {
    constexpr std::array<std::string_view, 2> uses{"A screen", "Print"};
    if (choices.is_film()) {
        const Row row("Seconds");
        number_in_line(choices.seconds.start, {"From", 0.05, 0, max_seconds}, 3);
        number_in_line(choices.seconds.end, {"To", 0.05, 0, max_seconds}, 2);
        number_in_line(choices.fps, {"fps", 0, 1, 240}, 1);
    } else if (const Row row("For"); const auto picked = choice_field(uses, choices.is_for_print ? 1 : 0)) {
        choices.is_for_print = *picked == 1;
        if (choices.is_for_print && choices.area == ExportArea::view) choices.area = ExportArea::everything;
    }
    if (choices.is_for_print && !choices.is_film()) {
        const Row row("Scale", "For a tabletop map, an inch is one cell of its grid.");
        double dpi = choices.dpi;
        number_in_line(dpi, {"DPI", 1, 1, max_dpi}, 2);
        choices.dpi = static_cast<int>(dpi);
        number_in_line(choices.units_an_inch, {"Units an inch", 1, min_grid, max_grid}, 1);
    } else if (const Row row("Pixels", "The picture keeps its shape.");
               const auto edit = pair_field(view.width, view.height, {"", 4, 1, max_picture_side}, "WH")) {
        const glm::dvec2 size(view.width, view.height);
        choices.width = size.x * std::round((*edit)(size)[edit->axis]) / size[edit->axis];
    }
}

void show_look_rows(ExportChoices& choices) {
    ImGui::BeginDisabled(!choices.can_be_clear());
    if (const Row row("Clear", "Leaves the background clear. JPEG and MP4 cannot.");
        switch_field(choices.is_clear && choices.can_be_clear()))
        choices.is_clear = !choices.is_clear;
    ImGui::EndDisabled();
    const Row row("Grid", "Lines over the picture, as for a tabletop map. The area grows to whole cells.");
    if (switch_field(choices.has_grid)) choices.has_grid = !choices.has_grid;
    if (!choices.has_grid) return;
    ImGui::SameLine(0, px(12));
    const bool is_an_inch = choices.grid.cell == choices.units_an_inch;
    number_in_line(choices.grid.cell, {"Cell", 1, min_grid, max_grid}, 2);
    if (is_an_inch) choices.units_an_inch = choices.grid.cell;
    if (const auto edit = color_field(choices.grid.color)) choices.grid.color = edit->color;
}

std::string summary_of(const RenderOrder& order) {
    std::string pixels = fmt::format("{} x {} pixels", order.view.width, order.view.height);
    if (order.frames) return fmt::format("{}, {} frames", pixels, order.frames->count());
    if (order.dpi == 0) return pixels;
    const glm::dvec2 inches =
        glm::dvec2(order.view.width, order.view.height) / static_cast<double>(order.dpi);
    return fmt::format("{}; {:.1f} x {:.1f} inches, or {:.1f} x {:.1f} cm", pixels, inches.x, inches.y,
                       inches.x * 2.54, inches.y * 2.54);
}

void ask_where_to_export(Editor& editor) {
    const auto start = [&editor](const std::filesystem::path& file) {
        editor.dialogs.shows_export = false;
        editor.files.on_saving();
        const ExportPlan plan = plan_export(editor.session, editor.picture_export.choices, file);
        if (!plan.problem.empty()) throw Error(file.string(), "", plan.problem);
        editor.requests.render = job_of(editor.session, plan);
    };
    const std::string extension = editor.picture_export.choices.extension();
    editor.dialogs.ask(FileRequest{"Export", true, editor.files.suggest(extension), {extension}, start});
}

std::string time_left_text(double seconds) {
    if (seconds < 90) return fmt::format("{:.0f} s left", std::ceil(seconds));
    return fmt::format("{:.0f} min left", seconds / 60);
}

}  // namespace

void ExportDialog::show(Ui& ui) {
    ExportChoices& choices = ui.editor.picture_export.choices;
    if (const std::tuple now{choices, ui.session().selection_stamp(), ui.session().view};
        std::exchange(plan_is_of_, now) != now)
        plan_ = plan_export(ui.session(), choices, ui.editor.files.suggest(choices.extension()).filename());
    // Esc leaves a field, or a colour picker, before it leaves the dialog.
    const bool takes_keys =
        !ImGui::IsAnyItemActive() &&
        !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);

    const Region scrim = Region::scrim("export dialog");
    const DialogCard card(px(520, 450), "Export a picture or a film");
    show_subject_rows(ui, choices);
    show_left_out_row(ui.document(), choices.left_out);
    show_size_rows(choices, plan_.order.view);
    show_look_rows(choices);
    ImGui::Dummy(px(0, 2));
    const bool is_possible = plan_.problem.empty();
    label(is_possible ? summary_of(plan_.order) : "Cannot export: " + plan_.problem + ".",
          is_possible ? ink::text : ink::danger);
    if (is_possible && !plan_.caveat.empty()) note("Note: " + plan_.caveat + ".", ink::warning);
    if (is_possible) show_command(ui);

    ImGui::SetCursorPosY(ImGui::GetWindowHeight() - px(DialogCard::padding) - ImGui::GetFrameHeight());
    ImGui::BeginDisabled(!is_possible);
    if (button("Copy the command")) {
        ImGui::SetClipboardText(plan_.command.c_str());
        ui.editor.session.messages.say(Tone::info, "Copied the command line");
    }
    ImGui::SameLine(ImGui::GetWindowWidth() - px(DialogCard::padding + 2 * 84 + 8));
    if (button("Export...", Emphasis::primary, px(84)) ||
        (is_possible && takes_keys && compat::key_pressed("enter")))
        ui.later(ask_where_to_export);
    ImGui::EndDisabled();
    ImGui::SameLine(0, px(8));
    if (button("Cancel", Emphasis::plain, px(84)) || (takes_keys && compat::key_pressed("escape")))
        ui.later([](Editor& editor) { editor.dialogs.shows_export = false; });
}

void ExportDialog::show_command(const Ui& ui) const {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ink::well);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(8, 6));
    compat::begin_padded_child("command", {0, -ImGui::GetFrameHeight() - px(12)});
    note(plan_.command, ink::text);
    if (ui.session().modified() || ui.document().source.file.empty())
        note("It reads the file, so save the scene first.");
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void show_export_progress(Ui& ui, const Area& picture) {
    std::optional<PictureExport::Running>& running = ui.editor.picture_export.running;
    if (!running) return;
    const Region card =
        Region::card("export progress", {picture.max.x - px(12), picture.min.y + px(12)}, {1, 0}, px(12, 10));
    const float width = px(220);
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
    draw_text("Exporting " + running->name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::text);
    meter(running->done, ink::accent, width);
    ImGui::Dummy({width - px(72), ImGui::GetFrameHeight()});
    const std::string left = running->done >= 1      ? "finishing"
                             : running->seconds_left ? time_left_text(*running->seconds_left)
                                                     : "starting";
    draw_text(fmt::format("{:.0f}%, {}", running->done * 100, left), ImGui::GetItemRectMin(),
              ImGui::GetItemRectMax(), ink::muted);
    name_item(running->seconds_left ? "time left" : "starting");
    ImGui::SameLine(0, 0);
    if (button("Cancel", Emphasis::plain, px(72))) running->is_cancelled = true;
}

}  // namespace scenery
