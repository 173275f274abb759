#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/report.h"
#include "app/export/period_picture.h"
#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

int run(const MaterialCommand& command) {
    require_picture_name(command.output);
    const Scene home = command.scene.empty() ? Scene() : Scene::load(command.scene);
    const std::span<const OwnFinish> own = SceneAccess::document(home).settings.finishes;
    const std::optional<Finish> finish = resolve_finish(command.finish, own);
    if (!finish) throw Error("", "", no_such_finish(command.finish, own));
    if (!finish->usable()) {
        report_all(home.diagnostics());
        return 1;
    }

    const auto [scene, view] = period_picture(SceneAccess::document(home), *finish,
                                              command.tint.value_or(finish->default_tint), command.kind);
    const HeadlessContext context(command.device);
    Renderer renderer(HeadlessContext::loader());
    renderer.prepare(scene, view, Pacing::settled);
    if (!report_all(renderer.take_diagnostics())) return 1;
    Offscreen(HeadlessContext::loader())
        .write_picture(renderer, scene, view, Pacing::settled, command.output);
    return 0;
}

}  // namespace scenery
