#include <fmt/core.h>

#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/report.h"
#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "materials/color.h"
#include "renderer/operations/prefab_bundle.h"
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

    // At the bake's own density a pixel is a texel, so the picture is the texture.
    const glm::ivec2 texels = finish->bitmap_size();
    const glm::dvec2 size = glm::dvec2(texels) / double{bake_density};
    const Item period{
        .id = "period",
        .content = SurfaceItem{.finish = finish->name,
                               .tint = with_alpha(command.tint.value_or(finish->default_tint), 255),
                               .kind = command.kind,
                               .size = finish->period},
        .placement = {.scale = size / finish->period}};
    const Scene scene = SceneAccess::wrap(preview_of(SceneAccess::document(home), period));
    View view{
        .camera = {to_vec2(size / 2.0), bake_density}, .width = texels.x, .height = texels.y, .sharp = false};
    if (finish->image() || finish->prefab()) view.clear_color = Color{0, 0, 0, 0};

    const HeadlessContext context;
    Renderer renderer(HeadlessContext::loader());
    renderer.prepare(scene, view, Pacing::settled);
    if (!report_all(renderer.take_diagnostics())) return 1;
    Offscreen(HeadlessContext::loader())
        .write_picture(renderer, scene, view, Pacing::settled, command.output);
    return 0;
}

}  // namespace scenery
