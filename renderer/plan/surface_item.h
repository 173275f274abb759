#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "renderer/plan/layer_view.h"
#include "renderer/plan/quad_planner.h"
#include "renderer/scene/document.h"

namespace scenery {

/// What a layer and its groups pass down.
struct Inherited {
    Transform frame;  ///< To the layer's.
    double opacity = 1;
};

/// Turns the surfaces of one layer into quads. Its `plan` functions return false for one that is covered.
class SurfacePlanner {
public:
    SurfacePlanner(const Document& document, const LayerView& view, QuadPlanner& planner)
        : document_(document), view_(view), viewport_(view.viewport), planner_(planner) {}

    /// A plain surface, whose parent's frame only moves it.
    bool plan_plain(const Footprint& footprint, const Inherited& parent);
    /// Any surface, at `position` of its parent. `own` includes its own transform and opacity.
    bool plan(const SurfaceItem& surface, glm::dvec2 position, const Footprint& footprint,
              const Inherited& own);

private:
    /// How all surfaces of one finish, tint, kind and stretch are drawn.
    struct Material {
        Quad quad;  ///< All but its place, for a pattern that is anchored at `anchor`.
        std::optional<glm::dvec2> anchor;
        Kind kind = Kind::wall;
        glm::dvec2 period{1};
        glm::dvec2 bias{0};
        const Artist* direct_artist = nullptr;  ///< If set, its artwork is drawn afresh for each surface.
    };

    struct MaterialKey {
        std::uint64_t style;
        std::uint64_t stretch;

        bool operator==(const MaterialKey&) const = default;
        std::size_t operator()(const MaterialKey& key) const noexcept {
            return key.style ^ (key.stretch * 31);
        }
    };

    /// The pixels of `bounds` that are still open. They are empty for a speck between pixel centres, which
    /// draws nothing but keeps its style, as that would otherwise come and go. Nothing if it is covered.
    [[nodiscard]] std::optional<IntRect> open_pixels(const Rect& bounds) const;
    Material& material_of(const Footprint& footprint, double opacity, glm::dvec2 stretch, bool direct);
    [[nodiscard]] Material make_material(const Footprint& footprint, std::uint8_t alpha, glm::dvec2 stretch,
                                         bool direct);
    void fill_with_style(Material& material, const Finish& finish, glm::dvec2 stretch, bool direct);
    void fill_with_artwork(Quad& quad, const Artist& artist, const Rect& pattern, const Transform& to_pixels);

    const Document& document_;
    const LayerView& view_;
    Viewport viewport_;
    QuadPlanner& planner_;
    std::unordered_map<MaterialKey, Material, MaterialKey> materials_;
};

}  // namespace scenery
