#include <array>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"

namespace scenery {

std::optional<TintEdit> tint_row(const Ui& ui, std::string_view finish, std::optional<Color> shown,
                                 bool is_chosen) {
    const Row row("Tint");
    const auto edit = color_field(shown, baked_tints(ui, finish), ImGui::GetContentRegionAvail().x - px(26));
    ImGui::SameLine(0, px(2));
    if (icon_button({.icon = Icon::undo, .tip = "Use the finish's own tint", .enabled = is_chosen}))
        return TintEdit{};
    return edit ? std::optional(TintEdit{edit->phase, edit->color}) : std::nullopt;
}

double OpacityEdit::operator()(double old) const {
    return percent(old * 100) == old * 100 ? old : percent(old * 100) / 100;
}

std::optional<OpacityEdit> opacity_row(std::optional<double> opacity) {
    const Row row("Opacity");
    const auto edit = number_field(opacity ? std::optional(*opacity * 100) : std::nullopt, {"%", 1, 0, 100});
    return edit ? std::optional(OpacityEdit{edit->phase, *edit}) : std::nullopt;
}

std::optional<Kind> kind_row(std::optional<Kind> kind) {
    constexpr std::array<std::string_view, 2> names{"Wall", "Background"};
    const Row row("Kind", "Walls share one pattern, anchored to the world. A background can shift its own.");
    const auto picked =
        choice_field(names, kind ? std::optional(static_cast<std::size_t>(*kind)) : std::nullopt);
    return picked ? std::optional(static_cast<Kind>(*picked)) : std::nullopt;
}

std::optional<Filter> filter_row(Filter filter) {
    constexpr std::array<std::string_view, 2> names{"Linear", "Nearest"};
    const Row row("Filter", "Nearest keeps pixel art sharp.");
    const auto picked = choice_field(names, static_cast<std::size_t>(filter));
    return picked ? std::optional(static_cast<Filter>(*picked)) : std::nullopt;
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
