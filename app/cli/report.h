#pragma once

#include <scenery/error.h>
#include <scenery/scene.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "renderer/scene/layer_summary.h"

namespace scenery {

/// Prints to standard error.
void report(const Diagnostic& diagnostic);

/// Prints them all, and returns whether there was no error among them.
bool report_all(std::span<const Diagnostic> diagnostics);

/// As `Scene::diagnostics`, for a command that needs more of the scene, or less.
[[nodiscard]] std::vector<Diagnostic> diagnostics_of(const Scene& scene, const Demand& demand);

/// Shows a job's progress on standard error: a bar on a terminal, and elsewhere a line at each tenth.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(std::uint64_t done, std::uint64_t total);

private:
    std::string label_;
    bool on_terminal_;
    int step_ = -1;
};

}  // namespace scenery
