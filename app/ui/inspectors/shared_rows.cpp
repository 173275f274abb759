#include <fmt/core.h>

#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "app/editor/finish_catalog.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"
#include "materials/color.h"

namespace scenery {

namespace {

/// Under the field of the tint. A choice keeps its opacity.
std::optional<TintEdit> suggested_tint(std::span<const NamedTint> tints, std::optional<Color> shown,
                                       float left) {
    if (tints.empty()) return std::nullopt;
    ImGui::SetCursorPosX(left);
    const auto count = static_cast<float>(tints.size());
    const float width = (ImGui::GetContentRegionAvail().x - (count - 1) * px(4)) / count;
    std::optional<TintEdit> edit;
    for (const NamedTint& tint : tints) {
        if (&tint != tints.data()) ImGui::SameLine(0, px(4));
        const Color color = with_alpha(tint.color, shown.value_or(white).a);
        if (color_chip(tint.name, color, color == shown, width)) edit = {Phase::done, color};
    }
    return edit;
}

}  // namespace

std::optional<TintEdit> tint_row(const Ui& ui, std::string_view finish, std::optional<Color> shown,
                                 bool is_chosen) {
    const Row row("Tint");
    const float left = ImGui::GetCursorPosX();
    const auto edit = color_field(shown, baked_tints(ui, finish), ImGui::GetContentRegionAvail().x - px(26));
    ImGui::SameLine(0, px(2));
    if (icon_button({.icon = Icon::undo, .tip = "Use the finish's own tint", .enabled = is_chosen}))
        return TintEdit{};
    const bool is_built_in = !find_own_finish(finish, ui.document().settings.finishes);
    const auto suggested = suggested_tint(suggested_tints(is_built_in ? finish : ""), shown, left);
    return edit ? std::optional(TintEdit{edit->phase, edit->color}) : suggested;
}

double OpacityEdit::operator()(double old) const {
    return percent(old * 100) == old * 100 ? old : percent(old * 100) / 100;
}

std::optional<OpacityEdit> opacity_row(std::optional<double> opacity) {
    const Row row("Opacity");
    const auto edit = number_field(opacity ? std::optional(*opacity * 100) : std::nullopt, {"%", 1, 0, 100});
    return edit ? std::optional(OpacityEdit{edit->phase, *edit}) : std::nullopt;
}

std::optional<Blend> blend_row(std::optional<Blend> blend) {
    const std::vector<std::string> names{"Normal", "Add", "Multiply", "Screen"};
    const Row row("Blend", "Add and Screen lighten what is behind, as a lamp does. Multiply darkens it.");
    const auto picked =
        dropdown_field(names, blend ? std::optional(static_cast<std::size_t>(*blend)) : std::nullopt);
    return picked ? std::optional(static_cast<Blend>(*picked)) : std::nullopt;
}

std::optional<Ease> ease_row(std::optional<Ease> ease) {
    const std::vector<std::string> names{"Smooth",    "Linear", "Speed up",
                                         "Slow down", "Hold",   "From rest to rest"};
    const Row row("Ease", "How it goes from here to the next. Smooth flows through without a halt.");
    const auto picked =
        dropdown_field(names, ease ? std::optional(static_cast<std::size_t>(*ease)) : std::nullopt);
    return picked ? std::optional(static_cast<Ease>(*picked)) : std::nullopt;
}

std::optional<Kind> kind_row(std::optional<Kind> kind) {
    constexpr std::array<std::string_view, 2> names{"Wall", "Background"};
    const Row row("Kind", "Walls share one pattern, anchored to the world. A background can shift its own.");
    const auto picked =
        choice_field(names, kind ? std::optional(static_cast<std::size_t>(*kind)) : std::nullopt);
    return picked ? std::optional(static_cast<Kind>(*picked)) : std::nullopt;
}

std::optional<Filter> filter_row(std::optional<Filter> filter) {
    constexpr std::array<std::string_view, 2> names{"Linear", "Nearest"};
    const Row row("Filter", "Nearest keeps pixel art sharp.");
    const auto picked =
        choice_field(names, filter ? std::optional(static_cast<std::size_t>(*filter)) : std::nullopt);
    return picked ? std::optional(static_cast<Filter>(*picked)) : std::nullopt;
}

std::optional<RegionEdit> region_rows(std::string_view tip, const IntRect& region, glm::ivec2 image_size) {
    std::optional<RegionEdit> changed;
    const auto set = [&](glm::ivec2 corner, glm::ivec2 size, Phase phase) {
        changed = {phase, IntRect::at(glm::min(corner, image_size - 1), size).clipped({{0, 0}, image_size})};
    };
    if (const Row row("Region", tip);
        const auto edit = pair_field(region.min.x, region.min.y, {"", 1, 0, max_image_side}))
        set((*edit)(region.min), region.size(), edit->number.phase);
    if (const Row row("");
        const auto edit = pair_field(region.size().x, region.size().y, {"", 1, 1, max_image_side}, "WH"))
        set(region.min, (*edit)(region.size()), edit->number.phase);
    return changed;
}

void optional_number_row(const char* name, std::string_view tip, std::optional<double>& value,
                         std::optional<double> automatic, NumberLook look) {
    const Row row(name, tip);
    const std::string hint = automatic ? fmt::format("Auto ({:.0f})", *automatic) : "Auto";
    look.hint = hint.c_str();
    if (const auto edit = number_field(value, look, ImGui::GetContentRegionAvail().x - px(26)))
        value = (*edit)(value.value_or(std::round(automatic.value_or(look.min))));
    ImGui::SameLine(0, px(2));
    if (icon_button({.icon = Icon::undo, .tip = "Leave it to itself", .enabled = value.has_value()}))
        value.reset();
}

bool file_row(const char* name, const std::filesystem::path& file) {
    const Row row(name);
    const bool clicked = button(file.empty() ? "Choose..." : file.filename().string(), Emphasis::plain, -1);
    tooltip(file.string());
    return clicked;
}

std::function<void(LayerContent)> layer_replacer(Ui& ui, std::size_t index) {
    return [&session = ui.editor.session, index,
            name = ui.document().layers[index].settings.name](LayerContent content) {
        const std::vector<Layer>& layers = session.document().layers;
        if (index < layers.size() && layers[index].settings.name == name &&
            layers[index].content.index() == content.index())
            set_layer_content(session, index, std::move(content));
    };
}

void ask_for_layer_file(Ui& ui, const std::filesystem::path& present, std::vector<std::string> extensions,
                        std::function<void(const std::filesystem::path&)> use) {
    const std::filesystem::path near = present.empty() ? ui.editor.files.suggest("") : present;
    ui.editor.dialogs.ask(FileRequest{"Choose the layer's file", false, near.parent_path(),
                                      std::move(extensions), std::move(use)});
}

}  // namespace scenery
