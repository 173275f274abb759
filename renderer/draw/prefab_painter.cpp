#include "renderer/draw/prefab_painter.h"

#include <utility>

#include "renderer/draw/gl_backend.h"

namespace scenery {

PrefabPainter::PrefabPainter(const Gl& gl) : gl_(gl) {}
PrefabPainter::~PrefabPainter() = default;

bool PrefabPainter::prepare(const DrawList& list, bool waits) {
    if (!backend_)
        backend_ = std::make_unique<GlBackend>(gl_, RendererOptions{.over_budget = OverBudget::coarse});
    resting_ = false;
    std::vector<Diagnostic> problems;
    backend_->acquire({.lists = {&list, 1}}, waits ? Pacing::settled : Pacing::one_bake_per_frame, problems);
    if (const auto error = std::ranges::find(problems, Severity::error, &Diagnostic::severity);
        error != problems.end())
        throw Error(*error);
    return waits || backend_->progress() == Progress::settled;
}

void PrefabPainter::paint(const DrawList& list, const RenderTarget& target) {
    target.bind();
    std::ignore = backend_->draw(std::array{&list});
}

void PrefabPainter::rest() {
    if (!std::exchange(resting_, true)) backend_->release();
}

}  // namespace scenery
