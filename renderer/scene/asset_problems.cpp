#include <fmt/core.h>

#include "renderer/scene/document.h"
#include "renderer/scene/tiles/map_problems.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

bool shows_finish(const Document& document, const ImageFinish& finish, const Demand& demand) {
    const auto is_shown = [&](const LayerSettings& layer) { return layer.is_shown(demand.hidden_layers); };
    return std::ranges::any_of(items_in_finish(document, finish.name, is_shown),
                               [&](ItemId item) { return !is_hidden(document.items, item); });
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
