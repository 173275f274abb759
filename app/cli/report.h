#pragma once

#include <scenery/error.h>

#include <cstdint>
#include <span>
#include <string>

namespace scenery {

/// Prints to standard error.
void report(const Diagnostic& diagnostic);

/// Prints them all, and returns whether there was no error among them.
bool report_all(std::span<const Diagnostic> diagnostics);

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
