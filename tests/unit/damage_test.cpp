#include "renderer/plan/damage.h"

#include <gtest/gtest.h>

#include "renderer/plan/coverage.h"
#include "tests/support/editing.h"

namespace scenery {
namespace {

constexpr IntRect damaged_picture{{0, 0}, {150, 70}};

IntRect any_box(EditDice& dice) {
    return IntRect::at(dice.point(0, 150), dice.point(1, 60)).clipped(damaged_picture);
}

int count_holding(std::span<const IntRect> boxes, glm::ivec2 pixel) {
    return static_cast<int>(
        std::ranges::count_if(boxes, [&](const IntRect& box) { return box.contains(pixel); }));
}

TEST(Damage, HoldsAllThatWasAddedInFewBoxes) {
    EditDice dice(1);
    const IntRect screen{{0, 0}, {1921, 1081}};
    Damage damage;
    std::vector<IntRect> added;
    for (int count = 0; count < 60; ++count) {
        damage.add(added.emplace_back(IntRect::at(dice.point(-20, 1080), dice.point(21, 40))), screen);
        for (const IntRect& box : added)
            ASSERT_TRUE(std::ranges::any_of(
                damage.boxes(), [&](const IntRect& holder) { return holder.contains(box.clipped(screen)); }));
        ASSERT_LE(damage.boxes().size(), 12U);
    }
}

TEST(Coverage, ListsEachOpenPixelOnce) {
    EditDice dice(2);
    for (int round = 0; round < 12; ++round) {
        Coverage coverage(damaged_picture.max);
        for (int count = 0; count < round; ++count) coverage.cover(any_box(dice));
        const IntRect asked = round % 2 == 0 ? damaged_picture : IntRect{{37, 5}, {131, 66}};
        std::vector<IntRect> boxes;
        coverage.list_open(asked, boxes);
        for (glm::ivec2 pixel{0}; pixel.y < damaged_picture.max.y; ++pixel.y) {
            for (pixel.x = 0; pixel.x < damaged_picture.max.x; ++pixel.x)
                ASSERT_EQ(count_holding(boxes, pixel),
                          asked.contains(pixel) && !coverage.is_covered(pixel) ? 1 : 0);
        }
    }
}

}  // namespace
}  // namespace scenery
