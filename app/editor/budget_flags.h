#pragma once

#include <scenery/renderer.h>

#include <cstddef>
#include <optional>

namespace scenery {

/// What the command line says of the renderer's options. It wins over what a scene says.
struct BudgetFlags {
    std::optional<std::size_t> bytes;
    std::optional<OverBudget> over_budget;
    std::size_t pictures_bytes = RendererOptions().pictures_budget_bytes;
    bool split_quads = false;

    [[nodiscard]] RendererOptions options_for(const Scene& scene) const {
        const StyleBudget own = scene.style_budget();
        return {.budget_bytes = bytes.value_or(own.bytes),
                .over_budget = over_budget.value_or(own.over_budget),
                .pictures_budget_bytes = pictures_bytes,
                .split_quads = split_quads,
                .host_sets_state = true};
    }
};

}  // namespace scenery
