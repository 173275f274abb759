#include <fmt/core.h>

#include <array>
#include <cmath>
#include <sstream>

#include "app/editor/commands/shape_commands.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/inspectors/surface_rows.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "materials/color.h"

namespace scenery {
namespace {

struct FacingPreset {
    std::string_view name;
    std::optional<glm::dvec2> facing;
};

constexpr std::array<FacingPreset, 6> facing_presets{{{"All round", std::nullopt},
                                                      {"Top", glm::dvec2(-50, 50)},
                                                      {"Sides and underside", glm::dvec2(50, 310)},
                                                      {"Left side", glm::dvec2(-130, -50)},
                                                      {"Right side", glm::dvec2(50, 130)},
                                                      {"Underside", glm::dvec2(130, 230)}}};

/// Nothing if any is not a number.
std::optional<std::vector<double>> typed_lengths(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream words(text);
    std::vector<double> lengths;
    for (double length = 0; words >> length;) lengths.push_back(length);
    return words.eof() ? std::optional(lengths) : std::nullopt;
}

/// One of the trims that all the selected surfaces have.
class TrimRows {
public:
    TrimRows(Ui& ui, const std::vector<TrimBand>& trims, std::size_t index)
        : ui_(ui),
          trim_(trims[index]),
          finish_(resolve_finish(trim_.finish, ui.document().settings.finishes).value_or(Finish{})),
          index_(index),
          count_(trims.size()) {}

    void show() {
        const std::string name = fmt::format("Trim {}", index_ + 1);
        ImGui::PushID(name.c_str());
        const NameScope scope(name);
        if (show_title()) {
            show_style();
            show_place();
            show_ends();
            show_dashes();
            ImGui::Dummy(px(0, 2));
        }
        ImGui::PopID();
    }

private:
    template <typename Change>
    void edit_list(std::string_view label, Phase phase, const Change& change) {
        edit_shapings(ui_, label, phase, [=, count = count_](Shaping& shaping) {
            if (shaping.trims.size() == count) change(shaping.trims);
        });
    }

    template <typename Value>
    void set(Value TrimBand::*member, const std::type_identity_t<Value>& value, Phase phase = Phase::done) {
        edit_list("Change trim", phase,
                  [=, index = index_](std::vector<TrimBand>& trims) { trims[index].*member = value; });
    }

    void swap_with(std::size_t other) {
        edit_list("Reorder trims", Phase::done, [=, index = index_](std::vector<TrimBand>& trims) {
            std::swap(trims[index], trims[other]);
        });
        ui_.editor.options.open_trim = other;
    }

    /// Returns whether the trim is the open one.
    bool show_title() {
        std::size_t& open = ui_.editor.options.open_trim;
        const bool is_open = open == index_;
        if (list_row(0, "title", px(24), is_open, ImGui::GetContentRegionAvail().x - px(74)))
            open = is_open ? max_trims : index_;
        const ImVec2 min = ImGui::GetItemRectMin();
        const Color tint = multiplied(trim_.tint.value_or(finish_.default_tint), finish_.mean());
        draw_icon(is_open ? Icon::down : Icon::right, min + px(10, 12), ink::muted);
        ImGui::GetWindowDrawList()->AddRectFilled(min + px(22, 7), min + px(32, 17),
                                                  to_imgui(with_alpha(tint, 255)), px(2));
        draw_text(fmt::format("{}, {}", trim_.finish, number_text(trim_.width)), min + px(38, 0),
                  ImGui::GetItemRectMax(), ink::text);
        ImGui::SameLine(0, px(2));
        if (icon_button({.icon = Icon::up, .tip = "Bring the trim forward", .enabled = index_ + 1 < count_}))
            swap_with(index_ + 1);
        ImGui::SameLine(0, 0);
        if (icon_button({.icon = Icon::down, .tip = "Send the trim backward", .enabled = index_ > 0}))
            swap_with(index_ - 1);
        ImGui::SameLine(0, 0);
        if (icon_button({.icon = Icon::trash, .tip = "Remove the trim"}))
            edit_list("Remove trim", Phase::done,
                      [index = static_cast<std::ptrdiff_t>(index_)](std::vector<TrimBand>& trims) {
                          trims.erase(trims.begin() + index);
                      });
        return is_open;
    }

    void show_style() {
        const std::vector<std::string> names = offered_finishes(ui_);
        const auto chosen = static_cast<std::size_t>(std::ranges::find(names, finish_.name) - names.begin());
        if (const Row row("Finish"); const auto picked = dropdown_field(
                                         names, chosen < names.size() ? std::optional(chosen) : std::nullopt))
            set(&TrimBand::finish, names[*picked]);
        if (const auto edit = tint_row(ui_, finish_.name, trim_.tint.value_or(finish_.default_tint),
                                       trim_.tint.has_value()))
            set(&TrimBand::tint, edit->tint, edit->phase);
        if (finish_.is_flat()) {
            show_gradient_rows(ui_, trim_, index_);
            return;
        }
        const Row row("Pattern", "Its scale, and whether it follows the outline as a fence or an arch does.");
        if (const auto edit = number_field(trim_.pattern_scale, pattern_scale_look,
                                           ImGui::GetContentRegionAvail().x - px(88)))
            set(&TrimBand::pattern_scale, (*edit)(trim_.pattern_scale), edit->phase);
        ImGui::SameLine(0, px(8));
        {
            const NameScope scope("Follow");
            if (switch_field(trim_.follow)) set(&TrimBand::follow, !trim_.follow);
        }
        const UseFont font(Font::small);
        draw_text("Follow", {ImGui::GetItemRectMax().x + px(6), ImGui::GetItemRectMin().y},
                  ImGui::GetItemRectMax() + px(50, 0), ink::muted);
    }

    void show_place() {
        constexpr std::array<std::string_view, 3> aligns{"Centre", "Inside", "Outside"};
        if (const Row row("Width"); const auto edit = number_field(trim_.width, {.grip = "W", .min = 0.01}))
            set(&TrimBand::width, (*edit)(trim_.width), edit->phase);
        if (const Row row("Align", "On an open path a trim is always centred.");
            const auto align = enum_field(aligns, std::optional(trim_.align)))
            set(&TrimBand::align, *align);

        std::vector<std::string> names;
        names.reserve(facing_presets.size());
        for (const FacingPreset& preset : facing_presets) names.emplace_back(preset.name);
        const auto chosen = static_cast<std::size_t>(
            std::ranges::find(facing_presets, trim_.facing, &FacingPreset::facing) - facing_presets.begin());
        if (chosen == names.size()) names.emplace_back("Custom");
        if (const Row row("Facing", "Only where the edge looks that way.");
            const auto picked = dropdown_field(names, chosen)) {
            if (*picked != chosen) set(&TrimBand::facing, facing_presets.at(*picked).facing);
        }
        if (!trim_.facing) return;
        if (const Row row("Degrees", "Clockwise from the first to the last. 0 is up, and 90 right.");
            const auto edit = pair_field(trim_.facing->x, trim_.facing->y, {.min = -360, .max = 360}, "AB"))
            set(&TrimBand::facing, (*edit)(*trim_.facing), edit->number.phase);
    }

    void show_ends() {
        constexpr std::array<std::string_view, 3> joins{"Mitre", "Round", "Bevel"};
        constexpr std::array<std::string_view, 3> caps{"Butt", "Round", "Square"};
        if (const Row row("Join"); const auto join = enum_field(joins, std::optional(trim_.join)))
            set(&TrimBand::join, *join);
        if (trim_.join == TrimJoin::miter) {
            if (const Row row("Mitre limit", "A longer mitre than this many widths is bevelled.");
                const auto edit = number_field(trim_.miter_limit, {"x", 0.1, 1, max_miter_limit}))
                set(&TrimBand::miter_limit, (*edit)(trim_.miter_limit), edit->phase);
        }
        if (const Row row("Cap"); const auto cap = enum_field(caps, std::optional(trim_.cap)))
            set(&TrimBand::cap, *cap);
    }

    void show_dashes() {
        std::string text;
        for (const double length : trim_.dashes) text += (text.empty() ? "" : " ") + number_text(length);
        if (const Row row("Dashes", "The lengths of a dash, a gap, and so on.");
            const auto typed = text_field("dashes", text, "None")) {
            if (const auto dashes = typed_lengths(*typed)) {
                set(&TrimBand::dashes, *dashes);
            } else {
                complain("Dashes are numbers with spaces between them, such as 12 6");
            }
        }
        if (trim_.dashes.empty()) return;
        if (const Row row("Dash offset"); const auto edit = number_field(trim_.dash_offset, {.grip = "O"}))
            set(&TrimBand::dash_offset, (*edit)(trim_.dash_offset), edit->phase);
    }

    Ui& ui_;
    const TrimBand& trim_;
    Finish finish_;
    std::size_t index_;
    std::size_t count_;
};

}  // namespace

void inspect_trims(Ui& ui, const CommonValues& common) {
    divider();
    heading("Trims", 1);
    ImGui::SameLine(0, 0);
    const std::size_t count = common.trims ? common.trims->size() : 0;
    if (icon_button({.icon = Icon::plus, .tip = "Add a trim", .enabled = count < max_trims})) {
        // The first surface decides its width, so that all get the same one.
        const Item& item = ui.document().items[selected_items(ui.session()).front()];
        SurfaceItem first = *item.paint();
        add_trim(first);
        // One that suits the whole line would fill its letters.
        if (const TextItem* text = item.text())
            first.shaping.edit().trims.back().width = std::ceil(text->lettering->format.font_size / 25);
        edit_shapings(ui, "Add trim", Phase::done, [trim = first.shaping->trims.back()](Shaping& shaping) {
            shaping.trims.push_back(trim);
        });
        ui.editor.options.open_trim = count;
        // Its rows must not open out of sight.
        const float room = ImGui::GetWindowPos().y + ImGui::GetWindowHeight() - ImGui::GetItemRectMax().y;
        if (const float lack = px(300) - room; lack > 0) ImGui::SetScrollY(ImGui::GetScrollY() + lack);
    }
    if (!common.trims) note("The trims differ.");
    // Front first, as in the outliner.
    for (std::size_t index = count; index-- > 0;) TrimRows(ui, *common.trims, index).show();
}

}  // namespace scenery
