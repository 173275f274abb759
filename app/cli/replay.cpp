#include "app/editor/replay/replay.h"

#include <utility>

#include "app/cli/commands.h"
#include "app/cli/editor_guard.h"
#include "app/cli/outputs.h"
#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "app/ui/show_editor.h"
#include "renderer/system/user_folders.h"

namespace scenery {
namespace {

class HeadlessReplayHost final : public ReplayHost {
public:
    HeadlessReplayHost(std::string_view device, const RendererOptions& options)
        : context_(device), renderer_(HeadlessContext::loader(), options) {}

    void draw(Editor& editor, Pacing pacing) override {
        offscreen_.draw(renderer_, editor.session.scene(), editor.session.view, pacing);
        // With no swap to hold it back, a long replay would queue frames without end.
        offscreen_.gl().Finish();
    }

    void screenshot(Editor& editor, Pacing pacing, const std::filesystem::path& file) override {
        offscreen_.write_picture(renderer_, editor.session.scene(), editor.session.view, pacing, file);
    }

    [[nodiscard]] Renderer& renderer() override { return renderer_; }
    [[nodiscard]] GlLoader loader() const override { return HeadlessContext::loader(); }

private:
    HeadlessContext context_;
    Offscreen offscreen_{HeadlessContext::loader()};
    Renderer renderer_;
};

}  // namespace

int run(const ReplayCommand& command) {
    refuse_to_overwrite(command.script, command.view.stats_file);
    const Script script = load_script(command.script);
    Scene scene = Scene::load(command.file);
    View view = command.view.view_of(scene);
    Editor editor(std::move(scene), std::move(view), user_folder(UserFiles::state));
    editor.budget_flags = command.view.budget;
    editor.first_camera = [&](const Scene& opened) { return command.view.view_of(opened).camera; };
    const StopGuard guard = guard_editor(editor, command.view);
    if (command.window) {
        command.view.write_stats(show_replay(script, editor));
        return 0;
    }
    HeadlessReplayHost host(command.device, editor.renderer_options());
    command.view.write_stats(replay(script, editor, host));
    return 0;
}

}  // namespace scenery
