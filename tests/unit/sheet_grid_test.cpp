#include "app/editor/sheet_grid.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "cache/hash.h"
#include "renderer/formats/images.h"

namespace scenery {

void PrintTo(const SheetGrid& grid, std::ostream* out) {
    *out << grid.tile_size.x << " x " << grid.tile_size.y << ", margin " << grid.margin << ", spacing "
         << grid.spacing;
}

namespace {

/// Speckled tiles, each of its own colour, that stop `inset` pixels short of their cells. A negative one
/// repeats their edges outwards.
Bitmap sheet_of(const SheetGrid& grid, glm::ivec2 count, int inset = 0) {
    Bitmap sheet(count * (grid.tile_size + grid.spacing) - grid.spacing + 2 * grid.margin);
    for (int tile = 0; tile < count.x * count.y; ++tile) {
        const glm::ivec2 corner =
            glm::ivec2(tile % count.x, tile / count.x) * (grid.tile_size + grid.spacing) + grid.margin;
        for (int y = inset; y < grid.tile_size.y - inset; ++y) {
            for (int x = inset; x < grid.tile_size.x - inset; ++x) {
                const std::uint64_t ground = hash_combine(tile, 1);
                const int place =
                    std::clamp(y, 0, grid.tile_size.y - 1) * 1000 + std::clamp(x, 0, grid.tile_size.x - 1);
                sheet.at(corner.x + x, corner.y + y) = {
                    static_cast<std::uint8_t>(ground), static_cast<std::uint8_t>(ground >> 8),
                    static_cast<std::uint8_t>(hash_combine(ground, place) % 64)};
            }
        }
    }
    return sheet;
}

TEST(SheetGrid, IsFoundFromSeamsAndGutters) {
    for (const SheetGrid& grid : {SheetGrid{{8, 8}},
                                  {{24, 24}},
                                  {{32, 32}},
                                  {{70, 70}},
                                  {{16, 16}, 0, 1},
                                  {{21, 21}, 2, 2},
                                  {{32, 32}, 1, 1}})
        EXPECT_EQ(suggest_sheet_grid(sheet_of(grid, {8, 4}), "sheet.png"), grid);
}

TEST(SheetGrid, IsFoundWhereTheEdgesAreRepeated) {
    const SheetGrid grid{{16, 16}, 1, 2};
    EXPECT_EQ(suggest_sheet_grid(sheet_of(grid, {8, 4}, -1), "sheet.png"), grid);
}

TEST(SheetGrid, SpritesKeepTheirWholeCells) {
    for (const int inset : {1, 3})
        EXPECT_EQ(suggest_sheet_grid(sheet_of({{32, 32}}, {8, 4}, inset), "sheet.png"),
                  (SheetGrid{{32, 32}}));
}

TEST(SheetGrid, IsFoundInTheVillagesSheet) {
    EXPECT_EQ(suggest_sheet_grid(load_image_asset("content/art/village.png")->decode(), "village.png"),
              SheetGrid{});
}

TEST(SheetGrid, TheNameIsBelievedUnlessItIsTheImagesOwnSize) {
    const SheetGrid tall{{16, 24}, 0, 1};
    EXPECT_EQ(suggest_sheet_grid(sheet_of(tall, {4, 4}), "box_16x24.png"), tall);
    EXPECT_EQ(suggest_sheet_grid(sheet_of({{32, 32}}, {4, 4}), "x128x128 4x4 x"), (SheetGrid{{32, 32}}));
}

TEST(SheetGrid, APictureWithNoCluesStillHoldsATile) {
    EXPECT_EQ(suggest_sheet_grid(Bitmap({64, 64}), ""), SheetGrid{});
    EXPECT_EQ(suggest_sheet_grid(Bitmap({1, 40}), ""), (SheetGrid{{1, 16}}));
}

}  // namespace
}  // namespace scenery
