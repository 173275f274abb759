#pragma once

#include <scenery/view.h>

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "renderer/geometry/viewport.h"
#include "renderer/plan/layer_draw.h"
#include "renderer/plan/quad_blitting.h"
#include "renderer/plan/quads.h"
#include "renderer/plan/shapes/mesh_cache.h"
#include "renderer/plan/workload.h"
#include "renderer/scene/document.h"

namespace scenery {

/// All that one view shows. It holds no GL name and nothing of the scene's, so the scene may change or go.
struct DrawList {
    glm::ivec2 size{0};
    glm::ivec2 origin{0};  ///< In the framebuffer, as in glViewport.
    /// Pixels to the left of those and above them, which are never drawn. All that is in the list counts from
    /// their corner. They keep its blocks of pixels in step with the world, so that a pan changes no trim.
    glm::ivec2 margin{0};
    std::optional<Color> clear;
    bool use_depth = false;
    QuadList quads;
    std::vector<LayerDraw> layers;  ///< Front to back.
    QuadBlitting blitting = QuadBlitting::none;
    bool hides_clear = false;         ///< Every pixel is replaced anyway.
    bool depends_on_view = false;     ///< See `QuadPlanner::depends_on_view`.
    std::vector<Workload> workloads;  ///< By the scene's layers.
};

/// By the scene's layers: the level of the regions that stand in for one, if any do. See far_layers.h.
using FarLevels = std::vector<std::optional<int>>;

struct PlanOptions {
    double triangle_limit = 0;  ///< Vector artwork past it is planned as its base colour.
    /// Otherwise a cut-out image is a whole quad that hides nothing, as it must be if it may be drawn
    /// blurred.
    bool trusts_silhouettes = true;
    bool saves_pixels = false;  ///< For a software driver: backdrops are cut down to what shows, and blitted.
    QuadBlitting blitting = QuadBlitting::none;
    double least_side = 0;  ///< An item is left out if both its sides are shorter, in its layer's units.
    FarLevels far_levels;   ///< Empty for none.
    std::optional<int> region_level;  ///< Set if the view paints a region.
};

/// Cropped, and before any layer's parallax.
[[nodiscard]] Viewport viewport_of(const View& view);
/// That of one layer.
[[nodiscard]] Viewport viewport_of(const View& view, const LayerSettings& layer);

/// The view of just those of its pixels.
[[nodiscard]] View view_of_part(View view, const IntRect& pixels);

/// The same for the same scene, view and options, whatever `meshes` holds.
[[nodiscard]] DrawList plan_view(const Document& document, const View& view, const PlanOptions& options,
                                 MeshCache& meshes);
/// Keeps no mesh.
[[nodiscard]] DrawList plan_view(const Document& document, const View& view, double triangle_limit);

/// The styles that show in all of a view's picture, whatever its crop. Judged at a bounded resolution.
[[nodiscard]] std::vector<Style> styles_in_picture(const Document& document, View view);

/// Calls `visit` for `quads`, and for those of the lists that are nested in it.
void for_each_nested(const QuadList& quads, const std::function<void(const QuadList&)>& visit);

/// Calls `visit` for each of its layers' draws, and for those of the layers that blend. `List` may be const.
template <typename List, typename Visit>
void for_each_layer_draw(List& list, const Visit& visit) {
    for (auto& layer : list.layers) visit(layer);
    for (const Fill& fill : list.quads.fills) {
        const auto* artwork = std::get_if<ArtworkFill>(&fill);
        if (!artwork || artwork->blend == Blend::normal) continue;
        for (LayerDraw& layer : artwork->items->layers) visit(layer);
    }
}

/// Whether it mixes with pixels that were there before it.
[[nodiscard]] bool blends_with_host(const DrawList& list);

/// Appends the styles that `quads` wants.
void list_styles(const QuadList& quads, std::vector<Style>& styles);

}  // namespace scenery
