#include "renderer/scene/terrain_layer.h"

#include <fmt/core.h>

#include "renderer/scene/terrain_source.h"
#include "renderer/terrain/queries.h"

namespace scenery {
namespace {

TerrainShape shape_of(const TerrainLayer& layer) {
    return layer.source ? layer.source->shape() : TerrainShape{};
}

std::shared_ptr<Ground> ground_of(const TerrainLayer& layer) {
    return layer.source ? layer.source->ground() : nullptr;
}

LayerProblem as_terrain_problem(const TerrainInputs& inputs, Diagnostic diagnostic) {
    const bool is_photo = !inputs.photo.empty() && inputs.photo.string().ends_with(diagnostic.file) &&
                          !inputs.heights.string().ends_with(diagnostic.file);
    const char* key = !inputs.baked.empty() ? "baked" : is_photo ? "photo" : "heights";
    // The scene's diagnostic says "warning" itself.
    const Severity severity = std::exchange(diagnostic.severity, Severity::error);
    return {key, diagnostic.text(), severity};
}

}  // namespace

std::optional<Rect> content_bounds(const TerrainLayer& layer) {
    constexpr double marker_size = 256;
    const TerrainShape shape = shape_of(layer);
    return Rect::at(layer.position,
                    shape.samples.x > 0 ? shape.metres() * layer.scale : glm::dvec2(marker_size));
}

LayerSummary summarize(const TerrainLayer& layer) {
    LayerSummary summary;
    for (const std::filesystem::path* file :
         {&layer.inputs.baked, &layer.inputs.heights, &layer.inputs.photo}) {
        if (!file->empty()) summary.files.push_back(*file);
    }
    if (!layer.source) return summary;
    summary.files.insert(summary.files.end(), layer.source->sidecars().begin(),
                         layer.source->sidecars().end());
    if (const std::optional<Diagnostic> failure = layer.source->failure()) {
        summary.problems.push_back(as_terrain_problem(layer.inputs, *failure));
    } else if (layer.shading == Shading::photo && !has_photo(layer)) {
        summary.problems.push_back(
            {"shading", "the terrain has no photograph, so it is drawn as relief", Severity::warning});
    }
    for (const Diagnostic& warning : layer.source->warnings())
        summary.problems.push_back(as_terrain_problem(layer.inputs, warning));
    return summary;
}

bool has_photo(const TerrainLayer& layer) {
    return shape_of(layer).has_photo;
}

Shading shading_of(const TerrainLayer& layer) {
    const Shading wanted = layer.shading.value_or(Shading::photo);
    return wanted == Shading::photo && !has_photo(layer) ? Shading::relief : wanted;
}

std::string describe(const TerrainLayer& layer) {
    const TerrainShape shape = shape_of(layer);
    if (shape.samples.x == 0) return "";
    std::string text =
        fmt::format("{} x {} samples of {:.4g}", shape.samples.x, shape.samples.y, shape.spacing.x);
    text += shape.spacing.x == shape.spacing.y ? " m" : fmt::format(" x {:.4g} m", shape.spacing.y);
    if (const std::shared_ptr<Ground> ground = ground_of(layer))
        text += fmt::format(", {:.5g} to {:.5g} m high", ground->file().range().lowest,
                            ground->file().range().highest);
    return text;
}

void verify_files(const TerrainLayer& layer) {
    if (layer.source) layer.source->verify();
}

std::optional<double> height_under(const TerrainLayer& layer, glm::dvec2 point) {
    const std::shared_ptr<Ground> ground = ground_of(layer);
    return ground ? height_near(*ground, (point - layer.position) / layer.scale) : std::nullopt;
}

std::optional<double> bake_progress(const TerrainLayer& layer) {
    return layer.source ? layer.source->progress() : std::nullopt;
}

}  // namespace scenery
