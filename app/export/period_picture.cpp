#include "app/export/period_picture.h"

#include "materials/color.h"
#include "renderer/operations/prefab_bundle.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

PeriodPicture period_picture(const Document& home, const Finish& finish, Color tint,
                             std::optional<Kind> kind) {
    // At the bake's own density a pixel is a texel, so the picture is the texture.
    const glm::ivec2 texels = finish.bitmap_size();
    const glm::dvec2 size = glm::dvec2(texels) / double{bake_density};
    const Item period{
        .id = "period",
        .content =
            SurfaceItem{
                .finish = finish.name, .tint = with_alpha(tint, 255), .kind = kind, .size = finish.period},
        .placement = {.scale = size / finish.period}};
    View view{
        .camera = {to_vec2(size / 2.0), bake_density}, .width = texels.x, .height = texels.y, .sharp = false};
    if (finish.image() || finish.prefab()) view.clear_color = Color{0, 0, 0, 0};
    return {SceneAccess::wrap(preview_of(home, period)), view};
}

}  // namespace scenery
