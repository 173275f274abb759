#include "app/ui/show_editor.h"

#include "app/ui/editor_window.h"

namespace scenery {

Stats show_editor(Window& window, Editor& editor, const RendererOptions& options, bool fit) {
    EditorWindow shown(window, editor, options);
    shown.run(fit);
    return shown.renderer().stats();
}

Stats show_replay(const Script& script, Editor& editor, const RendererOptions& options) {
    Window window(editor.session.size(), editor.title());
    EditorWindow shown(window, editor, options);
    return replay(script, editor, shown);
}

}  // namespace scenery
