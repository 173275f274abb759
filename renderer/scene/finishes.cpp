#include "renderer/scene/finishes.h"

#include "materials/color.h"

namespace scenery {

std::optional<ResolvedFinish> resolve_finish(std::string_view name, std::span<const ImageFinish> finishes) {
    if (const std::optional<Finish> finish = find_finish(name)) {
        const FinishSpec& spec = spec_of(*finish);
        return ResolvedFinish{spec.name,         *finish,           nullptr,
                              spec.default_tint, spec.default_kind, spec.period()};
    }
    for (const ImageFinish& finish : finishes) {
        if (!same_name(finish.name, name)) continue;
        const glm::dvec2 image_size = finish.image->usable() ? finish.image->size : glm::ivec2(256);
        return ResolvedFinish{finish.name, Finish::paint, &finish,
                              white,       Kind::wall,    finish.period.value_or(image_size)};
    }
    return std::nullopt;
}

std::string list_finishes(std::span<const ImageFinish> finishes) {
    std::string names;
    for (const FinishSpec& spec : finish_specs()) names.append(names.empty() ? "" : ", ").append(spec.name);
    for (const ImageFinish& finish : finishes) names.append(", ").append(finish.name);
    return names;
}

}  // namespace scenery
