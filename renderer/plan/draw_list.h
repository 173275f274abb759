#pragma once

#include <scenery/view.h>

#include <functional>
#include <optional>
#include <vector>

#include "renderer/plan/layer_draw.h"
#include "renderer/plan/quads.h"
#include "renderer/plan/shapes/mesh_cache.h"
#include "renderer/scene/document.h"

namespace scenery {

/// All that one view shows. It holds no GL name and nothing of the scene's, so the scene may change or go.
struct DrawList {
    glm::ivec2 size{0};
    glm::ivec2 origin{0};  ///< In the framebuffer, as in glViewport.
    std::optional<Color> clear;
    bool use_depth = false;
    QuadList quads;
    std::vector<LayerDraw> layers;  ///< Front to back.
};

/// The same for the same scene and view, whatever `meshes` holds. Vector artwork past `triangle_limit` is
/// planned as its base colour. Unless it `trusts_silhouettes`, a cut-out image is a whole quad that hides
/// nothing, as it must be if it may be drawn blurred.
[[nodiscard]] DrawList plan_view(const Document& document, const View& view, double triangle_limit,
                                 MeshCache& meshes, bool trusts_silhouettes = true);
/// Keeps no mesh.
[[nodiscard]] DrawList plan_view(const Document& document, const View& view, double triangle_limit);

/// The styles that show in all of a view's picture, whatever its crop. Judged at a bounded resolution.
[[nodiscard]] std::vector<Style> styles_in_picture(const Document& document, View view);

/// Calls `visit` for `quads`, and for those of the lists that are nested in it.
void for_each_nested(const QuadList& quads, const std::function<void(const QuadList&)>& visit);

/// Appends the styles that `quads` wants.
void list_styles(const QuadList& quads, std::vector<Style>& styles);

}  // namespace scenery
