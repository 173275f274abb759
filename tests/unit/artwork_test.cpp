#include "materials/artwork.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <random>
#include <string>
#include <vector>

#include "materials/art/artists.h"
#include "tests/support/finishes.h"

namespace scenery {
namespace {

glm::dvec4 art_channels(Color color) {
    return {color.r, color.g, color.b, color.a};
}

/// Artwork as a GPU would blend it, sampled once every `step` world units.
class ArtPicture {
public:
    ArtPicture(const Artist& artist, Color tint, glm::dvec2 corner, glm::ivec2 size, int step = 1)
        : size_(size / step) {
        const Artwork artwork = make_artwork(artist, tint, corner, size);
        pixels_.assign(offset_of({0, size_.y}), art_channels(artwork.ground));
        for (std::size_t i = 0; i < artwork.indices.size(); i += 3) {
            std::array<glm::dvec2, 3> points{};
            std::array<glm::dvec4, 3> colors{};
            for (std::size_t k = 0; k < 3; ++k) {
                const ArtVertex& vertex = artwork.vertices.at(artwork.indices.at(i + k));
                const glm::dvec2 position = vertex.position + vertex.fringe / float{bake_density};
                points[k] = position / static_cast<double>(step) - off_every_edge;
                colors[k] = art_channels(vertex.color);
            }
            blend(points, colors);
        }
    }

    [[nodiscard]] glm::dvec4 at(glm::ivec2 pixel) const { return pixels_[offset_of(pixel)]; }

    /// The largest difference in any colour channel from the part of `whole` at `corner`, which wraps.
    [[nodiscard]] double difference_from(const ArtPicture& whole, glm::ivec2 corner) const {
        double most = 0;
        for (int y = 0; y < size_.y; ++y) {
            for (int x = 0; x < size_.x; ++x) {
                const glm::dvec4 gap =
                    glm::abs(at({x, y}) - whole.at((corner + glm::ivec2{x, y}) % whole.size_));
                most = std::max({most, gap.r, gap.g, gap.b});
            }
        }
        return most;
    }

    [[nodiscard]] glm::dvec4 mean() const {
        glm::dvec4 sum{0};
        for (const glm::dvec4& pixel : pixels_) sum += pixel;
        return sum / static_cast<double>(pixels_.size());
    }

    /// The standard deviation of green.
    [[nodiscard]] double contrast() const {
        const double middle = mean().g;
        double sum = 0;
        for (const glm::dvec4& pixel : pixels_) sum += (pixel.g - middle) * (pixel.g - middle);
        return std::sqrt(sum / static_cast<double>(pixels_.size()));
    }

private:
    /// Where a pixel is sampled: no straight edge of the artwork passes through it.
    static constexpr glm::dvec2 off_every_edge{0.4371, 0.5813};

    [[nodiscard]] std::size_t offset_of(glm::ivec2 pixel) const {
        const int offset = pixel.y * size_.x + pixel.x;
        return static_cast<std::size_t>(offset);
    }

    void blend(const std::array<glm::dvec2, 3>& points, const std::array<glm::dvec4, 3>& colors) {
        const auto cross = [](glm::dvec2 u, glm::dvec2 v) { return u.x * v.y - u.y * v.x; };
        const auto& [a, b, c] = points;
        const double area = cross(b - a, c - a);
        if (area == 0) return;
        const glm::ivec2 low = glm::max(glm::ivec2(glm::ceil(glm::min(a, glm::min(b, c)))), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(glm::floor(glm::max(a, glm::max(b, c)))), size_ - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::dvec2 p{x, y};
                const double u = cross(b - p, c - p) / area;
                const double v = cross(c - p, a - p) / area;
                if (u < 0 || v < 0 || u + v > 1) continue;
                const glm::dvec4 color = colors[0] * u + colors[1] * v + colors[2] * (1 - u - v);
                glm::dvec4& pixel = pixels_[offset_of({x, y})];
                pixel += (color - pixel) * (color.a / 255);
            }
        }
    }

    glm::ivec2 size_;
    std::vector<glm::dvec4> pixels_;
};

/// Changes with any colour, triangle, or position in whole world units.
std::uint32_t art_checksum(const Artwork& artwork) {
    std::uint32_t sum = 0;
    const auto add = [&](auto value) { sum = sum * 31 + static_cast<std::uint32_t>(value); };
    for (const std::uint32_t index : artwork.indices) add(index);
    for (const auto& [position, fringe, color] : artwork.vertices) {
        for (const float coordinate : {position.x, position.y}) add(static_cast<int>(coordinate));
        for (const std::uint8_t channel : {color.r, color.g, color.b, color.a}) add(channel);
    }
    return sum;
}

class FinishArtwork : public testing::TestWithParam<std::string> {
protected:
    const Finish& finish = *find_built_in_finish(GetParam());
    const Artist& artist = *finish.artist();
    const Color tint = finish.default_tint;
    const glm::ivec2 period = artist.period();
};

TEST_P(FinishArtwork, AnyRegionShowsItsPartOfTheRepeatedPeriod) {
    const ArtPicture whole(artist, tint, {0, 0}, period);
    std::mt19937 random(7);
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    for (int i = 0; i < 24; ++i) {
        // Thin strips are all edge, and longer than the period they always cross its end.
        const glm::ivec2 size = i % 2 == 0 ? glm::ivec2{period.x + 9, 5} : glm::ivec2{5, period.y + 9};
        // The first two stop just short of a period's edge, so only neighbours draw what reaches over it.
        const glm::ivec2 within = i < 2 ? period - 6 : glm::ivec2{below(period.x), below(period.y)};
        const glm::ivec2 repeat{below(5) - 3, below(5) - 3};
        const glm::ivec2 corner = within + repeat * period;
        EXPECT_LT(ArtPicture(artist, tint, corner, size).difference_from(whole, within), 1)
            << "at " << corner.x << ", " << corner.y;
    }
}

TEST_P(FinishArtwork, IsTheSameFarFromTheOrigin) {
    const glm::dvec2 corner{-30.25, -20.5};
    const std::uint32_t at_home = art_checksum(make_artwork(artist, tint, corner, {200, 120}));
    for (const double repeats : {-1e10, -100'000.0, 100'001.0, 1e10}) {
        const glm::dvec2 away = corner + glm::dvec2(period) * repeats;
        EXPECT_EQ(art_checksum(make_artwork(artist, tint, away, {200, 120})), at_home) << repeats;
    }
}

TEST_P(FinishArtwork, DoesNotRepeatWithinThePeriod) {
    const glm::ivec2 size{120, 100};
    const ArtPicture first(artist, tint, {0, 0}, size);
    EXPECT_GT(ArtPicture(artist, tint, {period.x / 2, 0}, size).difference_from(first, {0, 0}), 20);
    EXPECT_GT(ArtPicture(artist, tint, {0, period.y / 2}, size).difference_from(first, {0, 0}), 20);
}

TEST_P(FinishArtwork, IgnoresTheTintsAlpha) {
    const Artwork translucent = make_artwork(artist, {tint.r, tint.g, tint.b, 40}, {0, 0}, {90, 90});
    EXPECT_EQ(translucent.ground.a, 255);
    EXPECT_EQ(art_checksum(translucent), art_checksum(make_artwork(artist, tint, {0, 0}, {90, 90})));
}

TEST_P(FinishArtwork, AveragesToItsTint) {
    for (const Color wanted : {tint, Color{128, 128, 128}, Color{70, 110, 160}}) {
        const glm::dvec4 gap = ArtPicture(artist, wanted, {0, 0}, period, 3).mean() - art_channels(wanted);
        EXPECT_LT(std::max({std::abs(gap.r), std::abs(gap.g), std::abs(gap.b)}), 9) << int{wanted.r};
    }
}

TEST_P(FinishArtwork, ShowsItsPatternInBlackAndInWhite) {
    for (const Color extreme : {Color{0, 0, 0}, Color{255, 255, 255}}) {
        const ArtPicture picture(artist, extreme, {0, 0}, period, 3);
        EXPECT_GT(picture.contrast(), 3);
        EXPECT_NEAR(picture.mean().g, extreme.g, 45);
    }
}

TEST_P(FinishArtwork, TriangleEstimateIsNearTheCount) {
    for (const glm::dvec2 size : {glm::dvec2{300, 200}, glm::dvec2{1500, 900}}) {
        const auto indices = static_cast<double>(make_artwork(artist, tint, {-77, 31}, size).indices.size());
        EXPECT_NEAR(estimate_triangles(artist, size) / (indices / 3), 1, 0.15) << size.x;
    }
}

TEST_P(FinishArtwork, APeriodIsFewEnoughTrianglesToBakeInAFrame) {
    const Artwork artwork = make_artwork(artist, tint, {-4, -4}, period + 8);
    EXPECT_LT(artwork.indices.size() / 3, &artist == &art::concrete ? 70'000U : 120'000U);
}

INSTANTIATE_TEST_SUITE_P(Finishes, FinishArtwork, testing::ValuesIn(drawn_finish_names()),
                         [](const auto& test) { return test.param; });

TEST(Artwork, IsTheSameOnEveryMachineUntilItsRevisionChanges) {
    std::vector<std::uint32_t> checksums;
    for (const std::string& name : drawn_finish_names()) {
        const Artist& artist = *find_built_in_finish(name)->artist();
        checksums.push_back(art_checksum(make_artwork(artist, {150, 90, 60}, {0, 0}, artist.period())));
    }
    EXPECT_EQ(artwork_revision, 1);
    EXPECT_EQ(checksums,
              (std::vector<std::uint32_t>{3701136072, 3633165628, 1151125413, 3423977392, 2750040077,
                                          1776286122, 3053137731, 685370312, 648232669, 4089754019, 261818047,
                                          3597490541, 2465443867, 3829120368, 3178043709}))
        << "If the artwork changed on purpose, raise artwork_revision and note the new checksums.";
}

TEST(Artwork, FinishesAfterTheFirstFiveTakeAtMostSixMebibytes) {
    for (const Finish& finish : built_in_finishes().subspan(5))
        EXPECT_LE(finish.style_key(finish.default_tint, Kind::wall).bytes(), 6U << 20) << finish.name;
}

TEST(Artwork, ConcreteJointsAreEquallyStrong) {
    const Artist& artist = art::concrete;
    const Color tint = find_built_in_finish("concrete")->default_tint;
    std::vector<double> greys;
    for (int i = 0; i < artist.cells.x; ++i) {
        const glm::dvec2 joint = artist.cell_size * i;
        greys.push_back(ArtPicture(artist, tint, {joint.x - 5, 0}, {10, artist.period().y}).mean().g);
        greys.push_back(ArtPicture(artist, tint, {0, joint.y - 5}, {artist.period().x, 10}).mean().g);
    }
    const auto [darkest, lightest] = std::ranges::minmax(greys);
    EXPECT_LT(lightest, tint.g - 15);
    EXPECT_LT(lightest - darkest, 3);
}

}  // namespace
}  // namespace scenery
