#include "app/platform/window/window.h"
#include "app/cli/commands.h"
#include "app/cli/editor_guard.h"
#include "app/cli/report.h"
#include "app/editor/editor.h"
#include "app/platform/console.h"
#include "app/platform/window/samples.h"
#include "app/ui/show_editor.h"
#include "renderer/system/user_folders.h"

namespace scenery {
namespace {

std::filesystem::path bundled_stage() {
    const std::filesystem::path stages = sample_stages();
    if (stages.empty())
        throw Error("", "", "the bundled stage is missing from share/scenery/stages; name a file to open");
    return stages / "fps.scene";
}

bool places_camera(const ViewOptions& options) {
    return options.center || options.zoom || options.region;
}

}  // namespace

int run(const WindowCommand& command) {
    close_own_console();
    Scene scene = Scene::load(command.file.empty() ? bundled_stage() : command.file);
    report_all(scene.diagnostics());
    Window window(command.view.size);
    ViewOptions options = command.view;
    options.size = window.framebuffer_size();
    View view = options.view_of(scene);
    const bool fit =
        !places_camera(options) && (options.fit || !SceneAccess::document(scene).settings.camera);

    Editor editor(std::move(scene), std::move(view), user_folder(UserFiles::state));
    editor.budget_flags = options.budget;
    if (!command.file.empty()) editor.files.remember(command.file);
    editor.files.offer_recovery();
    const StopGuard guard = guard_editor(editor, options);
    const Stats stats = show_editor(window, editor, fit);
    editor.files.close();
    options.write_stats(stats);
    return 0;
}

}  // namespace scenery
