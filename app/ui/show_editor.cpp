#include "app/ui/show_editor.h"

#include "app/ui/editor_window.h"

namespace scenery {

Stats show_editor(Window& window, Editor& editor, bool fit) {
    EditorWindow shown(window, editor);
    shown.run(fit);
    return shown.renderer().stats();
}

Stats show_replay(const Script& script, Editor& editor) {
    Window window(editor.session.size(), editor.title(), DrawingAim::few_calls);
    EditorWindow shown(window, editor);
    return replay(script, editor, shown);
}

}  // namespace scenery
