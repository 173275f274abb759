#include "app/editor/finish_catalog.h"

#include <gtest/gtest.h>

#include "renderer/scene/finishes.h"

namespace scenery {
namespace {

TEST(FinishCatalog, EveryBuiltInFinishHasTints) {
    for (const Finish& finish : built_in_finishes())
        EXPECT_EQ(suggested_tints(finish.name).size(), 4) << finish.name;
    EXPECT_TRUE(suggested_tints("wallpaper").empty());
}

TEST(FinishCatalog, ASearchGoesByNameUseAndTint) {
    EXPECT_TRUE(finish_matches("cobble", "COB"));
    EXPECT_TRUE(finish_matches("cobble", "road"));
    EXPECT_TRUE(finish_matches("roof", "slate"));
    EXPECT_TRUE(finish_matches("Wallpaper", "paper"));
    EXPECT_FALSE(finish_matches("water", "road"));
}

}  // namespace
}  // namespace scenery
