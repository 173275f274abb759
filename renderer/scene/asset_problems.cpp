#include <fmt/core.h>

#include "renderer/base/text.h"
#include "renderer/scene/document.h"
#include "renderer/scene/tiles/map_problems.h"

namespace scenery {
namespace {

bool shows_finish(const Document& document, const ImageFinish& finish, const Demand& demand) {
    return std::ranges::any_of(document.layers, [&](const Layer& layer) {
        const auto* surfaces = std::get_if<SurfacesLayer>(&layer.content);
        return surfaces && layer.settings.is_shown(demand.hidden_layers) &&
               std::ranges::any_of(surfaces->in_order(), [&](SurfacesLayer::Slot slot) {
                   return same_name((*surfaces)[slot].finish, finish.name);
               });
    });
}

}  // namespace

std::vector<Diagnostic> asset_problems(const Document& document, const Demand& demand) {
    std::vector<Diagnostic> diagnostics;
    const auto add = [&](const LayerProblem& found, bool needed, const std::string& owner) {
        LayerProblem problem = needed ? found : found.harmless();
        Diagnostic& diagnostic =
            diagnostics.emplace_back(Diagnostic{problem.severity, {}, {}, std::move(problem.message)});
        if (document.source.imported) return;
        diagnostic.file = document.source.file.string();
        diagnostic.location = fmt::format("{}/{}", owner, problem.key);
    };
    for (const ImageFinish& finish : document.settings.finishes) {
        for (const LayerProblem& problem : finish.image->summary().problems)
            add(problem, shows_finish(document, finish, demand), "/finishes/" + finish.name);
    }
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const Layer& layer = document.layers[index];
        const auto* tiles = std::get_if<TilemapLayer>(&layer.content);
        const bool needed = layer.settings.is_shown(demand.hidden_layers) || (tiles && demand.hidden_too);
        for (const LayerProblem& problem : tiles ? problems_of(*tiles, demand) : summarize(layer).problems)
            add(problem, needed, fmt::format("/layers/{}", index));
    }
    return diagnostics;
}

}  // namespace scenery
