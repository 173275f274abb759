#include <algorithm>
#include <cmath>

#include "app/editor/commands/scatter_commands.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"

namespace scenery {
namespace {

constexpr NumberLook asset_scale_look{"x", 0.01, 0.01, 100};

void show_scale_range_row(glm::dvec2& scale) {
    const Row row("Scale", "The least and the most.");
    const auto edit = pair_field(scale.x, scale.y, asset_scale_look, "AB");
    if (!edit) return;
    scale = (*edit)(scale);
    if (scale.x > scale.y) scale = glm::dvec2(scale[edit->axis]);
}

void show_seed_row(std::uint64_t& seed) {
    const Row row("Seed", "The same seed, in the same place, scatters the same.");
    if (const auto edit = number_field(static_cast<double>(seed), {"N", 1, 0, 1e9}))
        seed = std::llround((*edit)(static_cast<double>(seed)));
}

}  // namespace

void inspect_stamp(Ui& ui) {
    divider();
    heading("Stamp");
    const std::vector<Asset>& chosen = ui.editor.assets.chosen;
    note(chosen.empty() ? "Choose a prefab or an image in Assets." : chosen.back().title());
    double& scale = ui.editor.options.stamp_scale;
    if (const Row row("Size", "The scale that new ones get.");
        const auto edit = number_field(scale, asset_scale_look))
        scale = (*edit)(scale);
}

void inspect_scatter(Ui& ui) {
    ScatterOptions& options = ui.editor.options.scatter;
    const Assets& assets = ui.editor.assets;
    divider();
    heading("Scatter");
    std::string names;
    for (const Asset& asset : assets.chosen) {
        if (assets.home_of(asset.prefab)) names += (names.empty() ? "" : ", ") + asset.title();
    }
    note(names.empty() ? "Choose prefabs in Assets." : names + ". Ctrl-click in Assets for more.");
    optional_number_row("Radius", "Of the brush, in world units.", options.radius,
                        scatter_radius(assets, options), {"R", 1, 1, 1e6});
    optional_number_row("Spacing", "The least distance between two. Left to itself, it suits their width.",
                        options.spacing, scatter_spacing(assets, options), {"D", 1, 1, 1e6});
    show_scale_range_row(options.scale);
    if (const Row row("Turn", "The most degrees, either way.");
        const auto edit = number_field(options.turn, {"\u00b0", 1, 0, 180}))
        options.turn = (*edit)(options.turn);
    if (const Row row("Flip", "Mirrors about half of them."); switch_field(options.flip))
        options.flip = !options.flip;
    show_seed_row(options.seed);

    divider();
    heading("Over the selected shape");
    optional_number_row("Count", "Left to itself, it follows from the spacing.", options.count, std::nullopt,
                        {"N", 1, 1, max_scattered});
    const float width = (ImGui::GetContentRegionAvail().x - px(4)) / 2;
    ui.action_text_button("props.scatter_inside", "Inside", width);
    ImGui::SameLine(0, px(4));
    ui.action_text_button("props.scatter_along", "Along", width);
}

}  // namespace scenery
