#include <array>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/inspectors/surface_rows.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"

namespace scenery {
namespace {

constexpr std::array<std::string_view, 3> text_align_labels{"Left", "Centre", "Right"};

template <typename Change>
void edit_letterings(Ui& ui, std::string_view label, Phase phase, Change change) {
    edit_items(ui, label, phase, on_lettering(std::move(change)));
}

void choose_font(Editor& editor) {
    editor.files.request_font([&editor](const FontRef& font) {
        change_selection(editor.session, "Change font",
                         on_lettering([&](Lettering& each) { each.font = font; }));
    });
}

void show_font_row(Ui& ui, const std::optional<FontRef>& font) {
    const Row row("Font");
    const std::string name = !font ? "Mixed" : *font ? (*font)->path.filename().string() : "Inter (built in)";
    if (button(name, Emphasis::plain, ImGui::GetContentRegionAvail().x - px(26))) ui.later(choose_font);
    tooltip("Choose a TrueType or OpenType file");
    ImGui::SameLine(0, px(2));
    if (icon_button({.icon = Icon::undo, .tip = "Use the built-in font", .enabled = font != FontRef()}))
        edit_letterings(ui, "Change font", Phase::done, [](Lettering& each) { each.font = nullptr; });
}

}  // namespace

void inspect_style(Ui& ui, const TextItem& kind, const CommonValues& common) {
    if (const Row row("Text"); const auto typed = lines_field("text", common.text.value_or("")))
        edit_letterings(ui, "Change text", Phase::done, [=](Lettering& each) { each.text = *typed; });
    if (!common.problem.empty()) note(common.problem, ink::warning);
    show_font_row(ui, common.font);
    if (const Row row("Font size", "World units to the em.");
        const auto edit = number_field(common.font_size, {"S", 1, 0.01, max_scale}))
        edit_letterings(ui, "Change font size", edit->phase,
                        [=](Lettering& each) { each.format.font_size = (*edit)(each.format.font_size); });
    if (const Row row("Line height", "From one baseline to the next, in font sizes.");
        const auto edit = number_field(common.line_height, {"x", 0.01, 0, max_line_height}))
        edit_letterings(ui, "Change line height", edit->phase,
                        [=](Lettering& each) { each.format.line_height = (*edit)(each.format.line_height); });
    if (const Row row("Justify"); const auto align = enum_field(text_align_labels, common.align))
        edit_letterings(ui, "Justify", Phase::done, [=](Lettering& each) { each.format.align = *align; });
    inspect_style(ui, kind.face, common);
}

void inspect_extent(Ui& ui, const TextItem& /*kind*/, const CommonValues& common) {
    show_pattern_rows(ui, common);
}

void inspect_details(Ui& ui, const TextItem& kind, const CommonValues& common) {
    if (const Row row(""); button("Convert to Path", Emphasis::plain, -1)) ui.later(action("path.convert"));
    inspect_details(ui, kind.face, common);
}

void inspect_new_texts(Ui& ui) {
    EditorOptions& options = ui.editor.options;
    divider();
    heading("New text");
    optional_number_row(
        "Font size", "World units to the em. Left to itself, it is easy to read at the present zoom.",
        options.font_size, 32 * options.ui_scale / ui.session().view.camera.zoom, {"S", 1, 0.01, max_scale});
    if (const Row row("Justify");
        const auto align = enum_field(text_align_labels, std::optional(options.text_align)))
        options.text_align = *align;
    const Color usual = resolve_finish("paint", {})->default_tint;
    if (const auto edit =
            tint_row(ui, "paint", options.text_tint.value_or(usual), options.text_tint.has_value()))
        options.text_tint = edit->tint;
}

}  // namespace scenery
