#pragma once

#include <scenery/renderer.h>

#include <filesystem>

#include "app/editor/editor.h"
#include "app/editor/replay/script.h"

namespace scenery {

/// What a replay needs of a window, or of a headless context.
class ReplayHost {
public:
    virtual ~ReplayHost() = default;

    /// One frame of `editor.session.view`. It must not move time, nor call `Editor::update`.
    virtual void draw(Editor& editor, Pacing pacing) = 0;
    /// One frame without panels or overlays, written to `file`.
    virtual void screenshot(Editor& editor, Pacing pacing, const std::filesystem::path& file) = 0;
    /// For its counters, its diagnostics and `release`.
    [[nodiscard]] virtual Renderer& renderer() = 0;
    /// Of its context, for an export, which has a renderer of its own.
    [[nodiscard]] virtual GlLoader loader() const = 0;
};

/// Runs the steps. Counters go to standard output, and the editor's warnings and errors to standard error.
/// Throws `Error`, naming the script and the step, if one fails. Returns the last counters.
Stats replay(const Script& script, Editor& editor, ReplayHost& host);

}  // namespace scenery
