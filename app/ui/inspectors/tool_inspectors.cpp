#include <array>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"
#include "renderer/base/text.h"

namespace scenery {

void inspect_placing(Ui& ui) {
    EditorOptions& options = ui.editor.options;
    divider();
    heading("Place", 1);
    ImGui::SameLine(0, 0);
    ui.action_button("layer.add_finish", Icon::plus, 24);
    ImGui::PushID("place");
    if (const auto picked = finish_palette(ui, options.finish);
        picked && !same_name(*picked, options.finish)) {
        options.finish = *picked;
        options.kind.reset();
    }
    if (const auto finish = resolve_finish(options.finish, ui.document().settings.finishes)) {
        if (const auto edit = tint_row(ui, finish->name, options.tint.value_or(finish->default_tint),
                                       options.tint.has_value()))
            options.tint = edit->tint;
        if (const auto kind = kind_row(options.kind.value_or(finish->default_kind))) options.kind = kind;
    }
    ImGui::PopID();
    inspect_image_finish(ui, options.finish);
}

void inspect_eraser(Ui& ui) {
    constexpr std::array<std::string_view, 2> shapes{"Rectangle", "Brush"};
    EditorOptions& options = ui.editor.options;
    divider();
    heading("Eraser");
    if (const Row row("Shape");
        const auto shape = choice_field(shapes, static_cast<std::size_t>(options.eraser)))
        options.eraser = static_cast<EraserShape>(*shape);
    ImGui::BeginDisabled(options.eraser != EraserShape::brush);
    if (const Row row("Brush size", "World units.");
        const auto edit = number_field(options.brush_size, {"W", 1, 1, 1e6}))
        options.brush_size = (*edit)(options.brush_size);
    ImGui::EndDisabled();
    note("Cuts through every layer that is visible and unlocked.");
}

}  // namespace scenery
