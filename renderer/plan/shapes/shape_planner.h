#pragma once

#include "renderer/plan/materials.h"
#include "renderer/plan/shapes/mask_painter.h"
#include "renderer/plan/shapes/mesh_cache.h"
#include "renderer/plan/shapes/scan_converter.h"

namespace scenery {

/// What the layers of one view share.
struct ShapeTools {
    ShapeTools(bool is_smooth, MeshCache& cache, glm::ivec2 size, QuadPlanner& planner)
        : smooth(is_smooth), meshes(cache), painter(size, planner), converter(smooth, planner.coverage()) {}

    bool smooth;
    bool trusts_silhouettes = true;  ///< See `PlanOptions`, for this and the next.
    double least_side = 0;
    double live_side = 0;  ///< See `live_side_at`.
    Picturing picturing = Picturing::scene;
    MeshCache& meshes;
    MaskPainter painter;
    ScanConverter converter;
    Mask fill_mask;
    Mask trim_mask;
};

/// Plans the surfaces that are more than a quad: any shape, and all with smooth edges. Its `plan` functions
/// return false for one that is covered.
class ShapePlanner {
public:
    ShapePlanner(const Document& document, const LayerView& view, Materials& materials, QuadPlanner& planner,
                 ShapeTools& tools)
        : document_(document), view_(view), materials_(materials), planner_(planner), tools_(tools) {}

    /// As `SurfacePlanner`'s.
    bool plan_plain(const Footprint& footprint, const Inherited& parent);
    bool plan(const SurfaceItem& surface, glm::dvec2 position, const Footprint& footprint,
              const Inherited& own);

private:
    /// A surface, as this view sees it.
    struct Sighting {
        const SurfaceItem& surface;
        const Footprint& footprint;
        glm::dvec2 position;
        double opacity;
        Transform to_pixels;
        IntRect pixels;  ///< The bounds of those that are open.
        bool direct;
    };

    bool plan_rectangle(const Sighting& seen);
    bool plan_upright(const Sighting& seen);
    bool plan_trim(const Sighting& seen, const TrimBand& trim, const TrimMesh& mesh);
    void paint_following(const Sighting& seen, const TrimBand& trim, const Finish& finish,
                         const TrimMesh& mesh);

    [[nodiscard]] Paint fill_paint(const Sighting& seen);
    [[nodiscard]] Paint gradient_paint(const Sighting& seen, const ColorGradient& gradient,
                                       std::optional<Color> tint);
    /// `to_pattern` takes the plane that the pattern is anchored to into the pattern's own units.
    /// `material_for(stretch)` gives the material.
    template <typename MaterialFor>
    [[nodiscard]] Paint pattern_paint(const Sighting& seen, const Transform& to_pattern,
                                      const MaterialFor& material_for);

    const Document& document_;
    const LayerView& view_;
    Materials& materials_;
    QuadPlanner& planner_;
    ShapeTools& tools_;
};

}  // namespace scenery
