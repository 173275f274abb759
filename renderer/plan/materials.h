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

/// How all that is in one finish, tint, kind and stretch is drawn.
struct Material {
    Quad quad;  ///< All but its place, for a pattern that is anchored at `anchor`.
    std::optional<glm::dvec2> anchor;
    Kind kind = Kind::wall;
    glm::dvec2 period{1};
    glm::dvec2 bias{0};
    float solidity = 1;                     ///< Its mean opacity.
    const Artist* direct_artist = nullptr;  ///< If set, its artwork is drawn afresh for each surface.
};

/// What a material is made for, besides its finish.
struct MaterialUse {
    std::optional<Color> tint;
    std::optional<Kind> kind;
    double opacity = 1;
    glm::dvec2 stretch{1};  ///< World units to one of the pattern's.
    bool direct = false;
    bool repeats_down = true;
};

/// Makes the materials of one layer. Its styles are wanted from then on.
class Materials {
public:
    Materials(const Document& document, double zoom, QuadPlanner& planner)
        : document_(document), zoom_(zoom), planner_(planner) {}

    /// That of a surface's fill, made once.
    Material& of(const Footprint& footprint, double opacity, glm::dvec2 stretch, bool direct);
    [[nodiscard]] Material make(const std::optional<Finish>& finish, const MaterialUse& use);

    /// Gives a quad of a direct material its artwork. Past the triangle limit it stays flat, in its base
    /// colour.
    void fill_with_artwork(Quad& quad, ArtworkFill artwork);

private:
    struct Key {
        std::uint64_t style;
        std::uint64_t stretch;

        bool operator==(const Key&) const = default;
        std::size_t operator()(const Key& key) const noexcept { return key.style ^ (key.stretch * 31); }
    };

    void fill_with_style(Material& material, const Finish& finish, const MaterialUse& use);

    const Document& document_;
    double zoom_;
    QuadPlanner& planner_;
    std::unordered_map<Key, Material, Key> made_;
};

}  // namespace scenery
