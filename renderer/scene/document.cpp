#include "renderer/scene/document.h"

#include <fmt/core.h>

#include <atomic>

#include "renderer/geometry/viewport.h"

namespace scenery {
namespace {

struct ParallaxBounds {
    Rect bounds;
    glm::dvec2 parallax;
};

std::vector<ParallaxBounds> visible_bounds(const Document& document, bool of_backdrops) {
    std::vector<ParallaxBounds> all;
    for (const Layer& layer : document.layers) {
        if (!layer.settings.visible || std::holds_alternative<BackdropLayer>(layer.content) != of_backdrops)
            continue;
        const auto bounds =
            std::visit([](const auto& content) { return content_bounds(content); }, layer.content);
        if (bounds) all.push_back({*bounds, layer.settings.parallax});
    }
    return all;
}

}  // namespace

std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

std::optional<FoundSurface> find_surface(const Document& document, const std::string& id) {
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const auto* surfaces = std::get_if<SurfacesLayer>(&document.layers[index].content);
        if (const PlacedSurface* surface = surfaces ? surfaces->find(id) : nullptr)
            return FoundSurface{index, surface};
    }
    return std::nullopt;
}

std::size_t count_surfaces(const Document& document) {
    std::size_t count = 0;
    for (const Layer& layer : document.layers) {
        if (const auto* surfaces = std::get_if<SurfacesLayer>(&layer.content)) count += surfaces->size();
    }
    return count;
}

std::string unused_id(const Document& document, std::string_view stem, std::uint64_t& next) {
    while (true) {
        std::string id = fmt::format("{}-{}", stem, next++);
        if (!find_surface(document, id)) return id;
    }
}

LayerSummary summarize(const Layer& layer) {
    return std::visit([](const auto& content) { return summarize(content); }, layer.content);
}

Camera fit_camera(const Document& document, glm::ivec2 size) {
    std::vector<ParallaxBounds> layers = visible_bounds(document, false);
    if (layers.empty()) layers = visible_bounds(document, true);
    if (layers.empty()) return {};

    // Where a layer shows depends on the camera, so move the camera to the middle until it stays there.
    Rect shown;
    for (int round = 0; round < 64; ++round) {
        std::optional<Rect> all;
        for (const auto& [bounds, parallax] : layers) {
            const glm::dvec2 converging{std::clamp(parallax.x, 0.1, 1.9), std::clamp(parallax.y, 0.1, 1.9)};
            include(all, bounds.moved((1.0 - converging) * shown.center()));
        }
        shown = *all;
    }
    return fitted(shown, size);
}

std::vector<std::filesystem::path> files_used(const Document& document) {
    std::vector<std::filesystem::path> files;
    files.reserve(document.settings.finishes.size());
    for (const ImageFinish& finish : document.settings.finishes) files.push_back(finish.image->path);
    for (const Layer& layer : document.layers)
        std::ranges::move(summarize(layer).files, std::back_inserter(files));
    std::ranges::sort(files);
    files.erase(std::unique(files.begin(), files.end()), files.end());
    return files;
}

std::vector<Diagnostic> asset_problems(const Document& document) {
    const std::string file = document.source.file.string();
    std::vector<Diagnostic> problems;
    for (const ImageFinish& finish : document.settings.finishes) {
        if (finish.image->usable()) continue;
        problems.push_back(
            {Severity::error, file, fmt::format("/finishes/{}/image", finish.name), finish.image->problem});
    }
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        for (LayerProblem& problem : summarize(document.layers[index]).problems) {
            Diagnostic& diagnostic =
                problems.emplace_back(Diagnostic{problem.severity, {}, {}, std::move(problem.message)});
            if (document.source.imported) continue;
            diagnostic.file = file;
            diagnostic.location = fmt::format("/layers/{}/{}", index, problem.key);
        }
    }
    return problems;
}

bool is_animated(const Document& document) {
    return std::ranges::any_of(document.layers, [](const Layer& layer) {
        return layer.settings.visible && summarize(layer).animated;
    });
}

}  // namespace scenery
