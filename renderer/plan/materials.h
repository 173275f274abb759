#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "materials/color.h"
#include "renderer/plan/layer_view.h"
#include "renderer/plan/quad_planner.h"
#include "renderer/scene/document.h"

namespace scenery {

struct ShapeTools;

/// What a plan is of: a scene, or the prefab of a finish, for one view or for its texture.
enum class Picturing : std::uint8_t { scene, artwork, bake };

/// Which items are planned. A far layer's regions hold the still ones, and the live ones are drawn over
/// those.
enum class Cast : std::uint8_t { all, still, live };

/// What a layer and its groups pass down.
struct Inherited {
    Transform frame;  ///< To the layer's.
    double opacity = 1;
    Color color = white;  ///< Opaque.
    Cast cast = Cast::all;
    /// The most that `frame` ever stretches, if keys change that; else 0. Meshes are made for it.
    double peak_stretch = 0;
};

/// How all that is in one finish, tint, kind and stretch is drawn.
struct Material {
    Quad quad;  ///< All but its place, for a pattern that is anchored at `anchor`.
    std::optional<glm::dvec2> anchor;
    Kind kind = Kind::wall;
    glm::dvec2 period{1};
    glm::dvec2 bias{0};
    float solidity = 1;  ///< Its mean opacity.
    /// If set, this is drawn afresh, and `quad` only stands in for it past the triangle limit.
    std::optional<ArtworkSource> artwork;
    PrefabArtRef prefab;       ///< What that artwork is, unless it has an artist.
    std::uint8_t alpha = 255;  ///< Of that artwork.
};

/// What a material is made for, besides its finish.
struct MaterialUse {
    std::optional<Color> tint;
    std::optional<Kind> kind;
    double opacity = 1;
    glm::dvec2 stretch{1};  ///< World units to one of the pattern's.
    bool direct = false;
    bool repeats_down = true;
    bool varied = false;
};

/// Makes the materials of one layer. Its styles are wanted from then on.
class Materials {
public:
    Materials(const Document& document, const LayerView& view, QuadPlanner& planner, const ShapeTools& tools);

    /// Whether any finish may be drawn from its artwork, at its own scale, because it is magnified.
    [[nodiscard]] bool may_magnify() const { return may_magnify_; }

    /// That of a surface's fill, made once.
    Material& of(const Footprint& footprint, double opacity, glm::dvec2 stretch, bool direct,
                 bool varied = false);
    [[nodiscard]] Material make(const std::optional<Finish>& finish, const MaterialUse& use);

    /// The quad of a material that has `artwork`, filled with that: see `ArtworkFill`. Nothing past the
    /// triangle limit.
    [[nodiscard]] std::optional<Quad> artwork_quad(const Material& material, const Rect& pattern,
                                                   const Transform& to_pixels, const IntRect& pixels);

private:
    struct Key {
        std::uint64_t style;
        std::uint64_t stretch;

        bool operator==(const Key&) const = default;
        std::size_t operator()(const Key& key) const noexcept { return key.style ^ (key.stretch * 31); }
    };

    /// How much of a vector finish is its artwork and not its texture, from 0 to 1.
    [[nodiscard]] float sharpness_of(glm::dvec2 texels_a_unit, glm::dvec2 stretch) const;
    /// Whether its vectors can stand for it.
    [[nodiscard]] bool has_vectors(const Finish& finish, const MaterialUse& use, bool is_draft) const;
    void fill_with_image(Material& material, const ImageArt& image, const MaterialUse& use);
    /// `opaque` is of the finish itself.
    void fill_with_style(Material& material, const Finish& finish, const MaterialUse& use, bool opaque);

    const Document& document_;
    double zoom_;
    bool sharp_;
    bool may_magnify_ = false;
    QuadPlanner& planner_;
    const ShapeTools& tools_;
    std::unordered_map<Key, Material, Key> made_;
};

}  // namespace scenery
