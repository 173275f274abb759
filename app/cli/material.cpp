#include <fmt/core.h>

#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/report.h"
#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/scene/finishes.h"

namespace scenery {

int run(const MaterialCommand& command) {
    require_picture_name(command.output);
    const Finish* const finish = find_built_in_finish(command.finish);
    if (!finish)
        throw Error("", "",
                    fmt::format("unknown finish {}; the finishes are {}", quoted_briefly(command.finish),
                                list_finishes({})));
    const glm::dvec2 period = finish->period;

    // At the bake's own density a pixel is a texel, so the picture is the texture.
    Scene scene;
    scene.add_surface(0, {.finish = command.finish,
                          .tint = with_alpha(command.tint.value_or(finish->default_tint), 255),
                          .kind = command.kind,
                          .size = to_vec2(period)});
    const View view{.camera = {to_vec2(period / 2.0), bake_density},
                    .width = finish->bitmap_size().x,
                    .height = finish->bitmap_size().y};

    const HeadlessContext context;
    Renderer renderer(HeadlessContext::loader());
    renderer.prepare(scene, view, Pacing::settled);
    if (!report_all(renderer.take_diagnostics())) return 1;
    Offscreen(HeadlessContext::loader())
        .write_picture(renderer, scene, view, Pacing::settled, command.output);
    return 0;
}

}  // namespace scenery
