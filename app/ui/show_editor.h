#pragma once

#include <scenery/renderer.h>

// The ways into the user interface. Whoever includes this needs no Dear ImGui.

namespace scenery {

class Editor;
class Window;
struct Script;

/// Runs until the user quits, and returns the last counters. With `fit`, starts with the scene fitted
/// between the panels.
Stats show_editor(Window& window, Editor& editor, bool fit);

/// As `replay`, in a window of the editor's size. It takes no input; closing it throws `Error`.
Stats show_replay(const Script& script, Editor& editor);

}  // namespace scenery
