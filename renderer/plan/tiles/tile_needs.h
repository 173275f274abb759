#pragma once

#include <scenery/error.h>

#include <span>
#include <unordered_map>
#include <variant>
#include <vector>

#include "renderer/plan/draw_list.h"
#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {

/// Floats hold these whole numbers exactly.
struct TileVertex {
    glm::vec2 position{0};  ///< From the mesh's origin, in pixels that `cell_size` has stretched.
    float tile = 0;         ///< Its place in its atlas, times 4, plus x + 2 y of the corner.
    float alpha = 1;
};

struct AtlasNeed {
    const TileTable* tiles = nullptr;
    const TileAtlas* atlas = nullptr;
    int level = 0;

    [[nodiscard]] std::uint64_t key() const;
};

struct MeshNeed {
    const TileChunk* chunk = nullptr;
    const MeshPass* pass = nullptr;
    const TilemapLayer* layer = nullptr;

    [[nodiscard]] std::uint64_t key() const;
};

/// Its pass has all that it takes to paint it.
struct PictureNeed {};

/// Something that tile plans need on the GPU. It points into them.
struct TileNeed {
    std::uint64_t key = 0;  ///< Of its content.
    std::size_t bytes = 0;
    std::variant<AtlasNeed, MeshNeed, PictureNeed> what;
};

/// The last step of planning a frame, since the tile maps of all its views share one budget.
class TileFitter {
public:
    /// `most_side` is that of the driver's textures.
    explicit TileFitter(int most_side) : most_side_(most_side) {}

    /// Halves the detail of the tile plans in `lists` until all fit, with a warning the first time. Returns
    /// what they then need: each key once, atlases first.
    [[nodiscard]] std::vector<TileNeed> fit(std::span<DrawList> lists, std::size_t budget_bytes,
                                            std::vector<Diagnostic>& diagnostics);
    /// For another scene, which is warned anew.
    void reset() { *this = TileFitter(most_side_); }

private:
    using PlanRef = std::shared_ptr<const TilePlan>;

    [[nodiscard]] std::vector<TileNeed> needs_of(std::span<PlanRef* const> plans);
    [[nodiscard]] std::size_t bytes_of(const AtlasNeed& atlas);

    int most_side_;
    std::unordered_map<std::uint64_t, std::size_t> atlas_bytes_;  ///< By key: a layout takes long.
    bool has_warned_ = false;
};

}  // namespace scenery
