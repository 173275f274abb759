#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "renderer/terrain/ground.h"
#include "renderer/terrain/lighting.h"
#include "renderer/terrain/page.h"
#include "renderer/terrain/relief_tints.h"
#include "renderer/terrain/shadows.h"

namespace scenery {

/// Shades the pages of one terrain in one lighting. Doing so once a texel here, and not once a pixel a frame,
/// leaves the GPU a single texture tap. Safe from several threads at once.
class PagePainter {
public:
    /// Quick: the tables and shadows wait for the first page.
    PagePainter(std::shared_ptr<Ground> ground, const TerrainLighting& lighting);

    /// Depends on nothing but the terrain, the lighting and `page`. Reads the file only for a page below the
    /// coarse level, and throws `Error` if a tile is damaged.
    void paint(PageId page, PagePixels& pixels);

    [[nodiscard]] Ground& ground() const { return *ground_; }

private:
    struct Planes;

    void prepare();
    void read_run(const GroundTile& tile, int index, int count, glm::ivec2 at, Planes& planes) const;
    void read_samples(PageId page, Planes& planes) const;
    void magnify_samples(PageId page, Planes& planes) const;
    [[nodiscard]] glm::vec3 relief_color(const Planes& planes, int x, int y) const;

    std::shared_ptr<Ground> ground_;
    TerrainLighting lighting_;
    std::once_flag prepared_;
    std::vector<float> light_by_normal_;
    std::optional<ReliefTints> tints_;
    std::optional<ShadowMap> shadows_;
};

}  // namespace scenery
