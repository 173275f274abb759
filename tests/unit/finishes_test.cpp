#include "renderer/scene/finishes.h"

#include <gtest/gtest.h>

#include "materials/color.h"

namespace scenery {
namespace {

OwnFinish finish_entry(std::string name, std::uint64_t pixel_hash) {
    return {std::move(name), std::make_shared<ImageAsset>(ImageAsset{.size = {64, 32}, .hash = pixel_hash})};
}

TEST(Finishes, PaintIsFlatAndAnImageIsNot) {
    const std::vector own{finish_entry("Stone", 7)};
    const Finish paint = resolve_finish("PAINT", own).value();
    EXPECT_TRUE(paint.is_flat() && !paint.artist() && !paint.image());
    const Finish stone = resolve_finish("stone", own).value();
    EXPECT_TRUE(!stone.is_flat() && !stone.artist() && stone.image());
    EXPECT_EQ(stone.name, "Stone");
    EXPECT_EQ(stone.period, glm::dvec2(64, 32));
    EXPECT_FALSE(resolve_finish("oak", own));
}

TEST(Finishes, AStyleIsKeyedByContentNotByName) {
    const std::vector own{finish_entry("a", 7), finish_entry("b", 7), finish_entry("c", 8)};
    const auto key = [&](const char* name) {
        return resolve_finish(name, own)->style_key(white, Kind::wall);
    };
    EXPECT_EQ(key("a"), key("b"));
    EXPECT_NE(key("a"), key("c"));
}

TEST(Finishes, BuiltInStylesSortAsListedAndBeforeImages) {
    std::vector<std::uint64_t> hashes;
    for (const Finish& finish : built_in_finishes()) {
        if (!finish.is_flat()) hashes.push_back(finish.content_hash());
    }
    EXPECT_EQ(std::ranges::adjacent_find(hashes, std::greater_equal{}), hashes.end())
        << "Give a new artist the next seed.";
    EXPECT_LT(hashes.back(), 1U << 24);
}

TEST(Finishes, AScenesOwnFinishShadowsABuiltInOne) {
    const std::vector own{finish_entry("Wood", 7)};
    EXPECT_TRUE(resolve_finish("wood", own)->image());
    EXPECT_EQ(list_finishes(own),
              "brick, grass, carpet, concrete, stone, cobble, roof, tile, plaster, metal, soil, sand, water, "
              "leaves, paint, Wood");
}

}  // namespace
}  // namespace scenery
