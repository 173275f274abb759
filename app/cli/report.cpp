#include "app/cli/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/platform/console.h"
#include "renderer/scene/document.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

void report(const Diagnostic& diagnostic) {
    write_to_errors(diagnostic.text() + '\n');
}

bool report_all(std::span<const Diagnostic> diagnostics) {
    std::ranges::for_each(diagnostics, report);
    return std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity) == diagnostics.end();
}

std::vector<Diagnostic> diagnostics_of(const Scene& scene, const Demand& demand) {
    const Document& document = SceneAccess::document(scene);
    std::vector<Diagnostic> diagnostics = document.source.warnings;
    std::ranges::move(asset_problems(document, demand), std::back_inserter(diagnostics));
    return diagnostics;
}

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), on_terminal_(errors_go_to_terminal()) {}

ProgressBar::~ProgressBar() {
    if (on_terminal_ && step_ >= 0) write_to_errors("\n");
}

void ProgressBar::show(std::uint64_t done, std::uint64_t total) {
    constexpr int width = 25;
    const int percent = total == 0 ? 100 : static_cast<int>(100 * std::min(done, total) / total);
    const int step = on_terminal_ ? percent : percent / 10;
    if (std::exchange(step_, step) == step) return;
    const std::string bar(percent * width / 100, '#');
    const std::string line =
        fmt::format("{} [{:<{}}] {:3}% ({}/{})", label_, bar, width, percent, done, total);
    write_to_errors(on_terminal_ ? '\r' + line : line + '\n');
}

}  // namespace scenery
