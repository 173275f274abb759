#pragma once

#include <chrono>

#include "app/editor/editor.h"
#include "app/export/rendering/rendering.h"

namespace scenery {

/// A picture or a film that is drawn a step at a time, between the window's frames and in its context.
class BackgroundExport {
public:
    /// Throws `Error`.
    BackgroundExport(Editor& editor, RenderJob job, GlLoader loader);
    /// Gives up what is not done.
    ~BackgroundExport() { editor_.picture_export.running.reset(); }
    BackgroundExport(const BackgroundExport&) = delete;
    BackgroundExport& operator=(const BackgroundExport&) = delete;

    /// Takes a step, unless it would have to wait. Returns false once it has ended, and has said how.
    bool advance();
    [[nodiscard]] bool must_wait() const { return rendering_.must_wait(); }

private:
    using Clock = std::chrono::steady_clock;

    void note_progress();

    Editor& editor_;
    RenderJob job_;
    Rendering rendering_;
    /// The end of the first step, and how far that came. It bakes, so it says little of the rest.
    std::optional<std::pair<Clock::time_point, double>> first_step_;
};

}  // namespace scenery
