#include <gtest/gtest.h>

#include <set>

#include "renderer/plan/tiles/picture_grid.h"
#include "renderer/plan/tiles/tile_needs.h"
#include "tests/support/tile_scenes.h"

namespace scenery {
namespace {

class TilePlanning : public testing::Test {
protected:
    [[nodiscard]] DrawList list_at(double zoom) const {
        return plan_view(SceneAccess::document(scene),
                         {.camera = {{1600, 1600}, zoom}, .width = 900, .height = 900}, 0);
    }
    static const TilePlan& plan_of(const DrawList& list) {
        return *std::get<TilemapDraw>(list.layers.at(0).draw).plan;
    }
    static const PicturePass& pictures_of(const DrawList& list) {
        return std::get<PicturePass>(plan_of(list).passes.at(0));
    }

    const Scene scene = painted_square(2);
};

TEST_F(TilePlanning, AllViewsLoseJustTheDetailThatTheBudgetTakes) {
    TileFitter fitter(4096);
    std::vector<Diagnostic> warnings;
    const auto fitted_bytes = [&](std::size_t budget, int expected_halvings) {
        std::vector lists{list_at(0.7), list_at(0.4)};
        const std::uint64_t chunks = plan_of(lists[0]).chunks_visible;
        std::size_t bytes = 0;
        for (const TileNeed& need : fitter.fit(lists, budget, warnings)) bytes += need.bytes;
        for (const DrawList& list : lists) EXPECT_EQ(plan_of(list).request.coarseness, expected_halvings);
        EXPECT_EQ(plan_of(lists[0]).chunks_visible, chunks);
        return bytes;
    };
    const std::size_t full = fitted_bytes(SIZE_MAX, 0);
    EXPECT_EQ(fitted_bytes(full, 0), full);
    EXPECT_TRUE(warnings.empty());
    const std::size_t half = fitted_bytes(full - 1, 1);
    EXPECT_LT(fitted_bytes(half - 1, 2), half);
    EXPECT_EQ(warnings.size(), 1U);
}

TEST_F(TilePlanning, ALevelStandsInOnlyIfItHasAllThatShows) {
    const DrawList fine = list_at(0.61);
    const DrawList coarse = list_at(0.59);
    std::set<std::uint64_t> ready;
    for (const PicturePass::Picture& picture : pictures_of(fine).pictures) ready.insert(picture.hash);
    const auto is_ready = [&](const PicturePass::Picture& picture) { return ready.contains(picture.hash); };

    StandInFinder finder(pictures_of(coarse), plan_of(coarse).request.open);
    const Rect middle{{1536, 1536}, {2048, 2048}};
    const auto quarters = finder.find(middle, is_ready);
    ASSERT_TRUE(quarters);
    ASSERT_EQ(quarters->size(), 4U);

    ready.erase(quarters->back().hash);
    EXPECT_FALSE(finder.find(middle, is_ready));
}

}  // namespace
}  // namespace scenery
