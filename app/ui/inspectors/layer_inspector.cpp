#include <array>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"

namespace scenery {
namespace {

void inspect_content(Ui& ui, std::size_t index, const SurfacesLayer& /*layer*/) {
    const std::vector<std::string> names(body_titles.begin(), body_titles.end());
    const Row row("Body", body_tip);
    if (const auto picked =
            dropdown_field(names, static_cast<std::size_t>(ui.document().layers[index].settings.body)))
        edit_layer(ui, index, Phase::done,
                   [&](LayerSettings& next) { next.body = static_cast<BodyKind>(*picked); });
}

}  // namespace

void inspect_layer(Ui& ui, std::size_t index) {
    constexpr std::array titles{"Layer", "Backdrop layer", "Tile map layer", "Terrain layer"};
    static_assert(titles.size() == std::variant_size_v<LayerContent>);
    const Layer& layer = ui.document().layers[index];
    if (!section(titles.at(layer.content.index()))) return;
    ImGui::PushID(static_cast<int>(index));
    for (const LayerProblem& problem : summarize(layer).problems)
        note(problem.message, problem.severity == Severity::error ? ink::danger : ink::warning);

    const LayerSettings& now = layer.settings;
    if (const Row row("Name"); const auto name = text_field("name", now.name))
        edit_layer(ui, index, Phase::done, [&](LayerSettings& next) { next.name = *name; });
    pose_rows(ui, {layer.id}, std::array{Channel::opacity, Channel::color});
    if (const auto blend = blend_row(now.blend))
        edit_layer(ui, index, Phase::done, [&](LayerSettings& next) { next.blend = *blend; });
    if (const Row row("Parallax",
                      "1 moves with the world, 0 stays on the screen, and between them is far away.");
        const auto edit = pair_field(now.parallax.x, now.parallax.y, {"", 0.01, -max_parallax, max_parallax}))
        edit_layer(ui, index, edit->number.phase,
                   [&](LayerSettings& next) { next.parallax = (*edit)(now.parallax); });
    std::visit([&](const auto& content) { inspect_content(ui, index, content); }, layer.content);
    if (section("Layer properties", false)) {
        if (const auto change = property_rows(now.properties))
            edit_layer(ui, index, Phase::done, [&](LayerSettings& next) { change(next.properties); });
    }
    ImGui::PopID();
}

}  // namespace scenery
