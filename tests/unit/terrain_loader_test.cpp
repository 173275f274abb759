#include "renderer/schedule/terrain_loader.h"

#include <gtest/gtest.h>

#include "renderer/scene/terrain_source.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/terrain_files.h"

namespace scenery {
namespace {

class TerrainLoading : public testing::Test {
protected:
    [[nodiscard]] std::vector<DrawList> lists_with(std::size_t patches) const {
        const TerrainDraw draw{.source = source, .patches = std::vector<TerrainPatch>(patches)};
        return {DrawList{.layers = {{.draw = draw}}}};
    }

    bool report_damage() {
        const std::vector<TerrainDamage> damage{{source->id(), source->ground(), {.message = "torn"}}};
        return replace_damaged_terrains(lists_with(1), damage, Pacing::lockstep);
    }

    ScratchFolder folder;
    const TerrainShape shape{{8, 8}};
    const std::filesystem::path file = folder.write("t.terrain", baked_terrain(shape, rolling_hills));
    int bakes = 0;
    const std::shared_ptr<TerrainSource> source = std::make_shared<TerrainSource>(
        TerrainRecipe{.shape = shape, .bake = [this](const BakeProgress&) {
                          ++bakes;
                          return std::make_shared<Ground>(std::make_unique<TileFile>(file, "t.terrain"));
                      }});
};

TEST_F(TerrainLoading, OnlyATerrainThatShowsIsBaked) {
    load_terrains(lists_with(0), Pacing::lockstep);
    EXPECT_EQ(bakes, 0);
    load_terrains(lists_with(1), Pacing::lockstep);
    EXPECT_EQ(bakes, 1);
    EXPECT_TRUE(source->ground());
}

TEST_F(TerrainLoading, ADamagedBakeIsMadeAfreshOnceAndThenFails) {
    load_terrains(lists_with(1), Pacing::lockstep);
    EXPECT_TRUE(report_damage());
    ASSERT_TRUE(source->ground());
    EXPECT_FALSE(report_damage());
    EXPECT_EQ(source->failure().value().message, "torn");
    EXPECT_EQ(bakes, 2);
}

}  // namespace
}  // namespace scenery
