#include "app/cli/editor_guard.h"

#include "app/cli/report.h"

namespace scenery {

StopGuard guard_editor(Editor& editor, const ViewOptions& options) {
    return StopGuard([&editor, &options](Stats stats) {
        const Messages& messages = editor.session.messages;
        const std::uint64_t said = messages.last_number();
        editor.files.keep_unsaved_work();
        if (messages.last_number() != said) report({.message = messages.all().back().text});
        stats.surfaces = editor.session.items().surface_count();
        stats.items = editor.session.items().size();
        options.write_stats(stats);
    });
}

}  // namespace scenery
