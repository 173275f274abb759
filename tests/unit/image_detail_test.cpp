#include "renderer/draw/image_detail.h"

#include <gtest/gtest.h>

#include <vector>

namespace scenery {
namespace {

constexpr std::size_t usual_images_budget = std::size_t{256} << 20;

TEST(ImageDetail, LevelsThatAreNotSampledGoBeforeAnythingBlurs) {
    std::vector<ShownImage> images{{{8192, 4096}, 0}, {{8192, 8192}, 2}, {{64, 64}, 0}};
    fit_details(images, usual_images_budget, 16384);

    std::size_t bytes = 0;
    for (const ShownImage& image : images) {
        EXPECT_FALSE(image.is_blurred());
        bytes += image.detail.bytes(image.size);
    }
    EXPECT_LE(bytes, usual_images_budget);
    EXPECT_TRUE(images[2].detail.mipmapped);
}

TEST(ImageDetail, TheLargestImageBlursFirst) {
    std::vector<ShownImage> images{{{1024, 1024}, 0}, {{8192, 8192}, 0}};
    fit_details(images, usual_images_budget, 16384);

    EXPECT_FALSE(images[0].is_blurred());
    EXPECT_EQ(images[1].detail.first_level, 1);
}

TEST(ImageDetail, NoSideIsPastTheDriversLimit) {
    std::vector<ShownImage> images{{{32768, 4}, 0}};
    fit_details(images, usual_images_budget, 8192);

    EXPECT_EQ(images[0].detail.first_level, 2);
}

}  // namespace
}  // namespace scenery
