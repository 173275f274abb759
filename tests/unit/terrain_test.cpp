#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/terrain.h>
#include <zlib.h>

#include <cstring>
#include <glm/geometric.hpp>
#include <random>
#include <sstream>

#include "cache/page_clock.h"
#include "renderer/formats/files.h"
#include "renderer/terrain/page_painter.h"
#include "renderer/terrain/queries.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/terrain_files.h"

namespace scenery {
namespace {

using testing::HasSubstr;

/// Wider than the coarse level, so that the finest is paged.
const TerrainShape paged_shape{{2200, 200}, {2, 3}, true};

const std::string& paged_hills() {
    static const std::string bytes = baked_terrain(paged_shape, rolling_hills);
    return bytes;
}

std::shared_ptr<Ground> ground_from(const std::string& bytes) {
    return std::make_shared<Ground>(
        std::make_unique<TileFile>(std::make_unique<std::istringstream>(bytes), "t"));
}

TEST(PageClock, SparesWhatWasUsedSinceTheHandCameBy) {
    PageClock<int, int> clock(3);
    for (const int key : {1, 2, 3, 4}) *clock.claim(key) = 10 * key;
    EXPECT_EQ(clock.peek(1), nullptr);
    EXPECT_EQ(*clock.use(2), 20);
    EXPECT_EQ(*clock.peek(3), 30);
    EXPECT_EQ(*clock.claim(5), 30) << "a peek is no use, so 3 goes and its slot is reused";
    EXPECT_NE(clock.peek(2), nullptr);
    EXPECT_EQ(clock.size(), 3U);
    EXPECT_EQ(clock.evictions(), 2U);
}

TEST(PageClock, NeverEvictsAPinnedPage) {
    PageClock<int, int> clock(2);
    for (const int key : {1, 2}) *clock.claim(key) = key;
    EXPECT_EQ(clock.claim(3, [](int) { return true; }), nullptr);
    EXPECT_EQ(*clock.claim(3, [](int page) { return page == 1; }), 2);
    EXPECT_EQ((PageClock<int, int>(0).claim(1)), nullptr);
}

TEST(TerrainNormals, KeepTheirDirectionWithinTwoThirdsOfADegree) {
    EXPECT_EQ(decode_normal(encode_normal({0, 0})), glm::dvec3(0, 0, 1));
    std::mt19937 random(1);
    std::cauchy_distribution<double> slopes;
    for (int i = 0; i < 20'000; ++i) {
        const glm::dvec2 slope{slopes(random), slopes(random)};
        const NormalCode code = encode_normal(slope);
        ASSERT_NE(code, hole_code);
        ASSERT_GT(glm::dot(decode_normal(code), glm::normalize(glm::dvec3(-slope, 1))), std::cos(0.0116));
    }
}

TEST(Terrain, ASlopeIsTheSameAtTileEdgesBordersAndHoles) {
    const ScratchFolder folder;
    const auto slope = [](int x, int y) { return x == 64 && y == 10 ? no_height : x - 0.75 * y; };
    Terrain terrain = Terrain::open(folder.write("t.terrain", baked_terrain({{130, 70}, {2, 3}}, slope)));
    const glm::dvec3 expected = glm::normalize(glm::dvec3(-0.5, 0.25, 1));
    for (int y = 0; y < 70; ++y) {
        for (int x = 0; x < 130; ++x) {
            const std::optional<Normal> normal = terrain.normal(2 * x + 1, 3 * y + 1);
            ASSERT_EQ(normal.has_value(), !std::isnan(slope(x, y)));
            if (!normal) continue;
            ASSERT_LT(glm::distance(glm::dvec3(normal->x, normal->y, normal->z), expected), 0.01)
                << x << " " << y;
        }
    }
    EXPECT_NEAR(*terrain.height_smooth(128.4, 192.3), 63.7 - 0.75 * 63.6, 0.002);
    EXPECT_NEAR(*terrain.height_smooth(127.9, 31.5), 63 - 7.5, 0.002) << "the hole is left out";
    EXPECT_EQ(terrain.height_smooth(129, 31), std::nullopt);
    EXPECT_EQ(terrain.color(5, 5), (Color{0, 0, 0, 0})) << "there is no photograph";
    EXPECT_EQ(terrain.height(no_height, 5), std::nullopt);
}

TEST(Terrain, AnswersAreIdenticalWhateverIsResident) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("t.terrain", paged_hills());
    Terrain small = Terrain::open(file, 1);
    Terrain whole = Terrain::open(file);
    const std::vector<double> block = whole.heights(0, 0, 2200, 200);
    std::mt19937 random(2);
    for (int i = 0; i < 4000; ++i) {
        const double x = std::uniform_real_distribution(0.0, 4400.0)(random);
        const double y = std::uniform_real_distribution(0.0, 600.0)(random);
        const glm::ivec2 sample{x / 2, y / 3};
        ASSERT_EQ(small.height(x, y), block[sample.y * 2200 + sample.x]);
        ASSERT_EQ(small.height_smooth(x, y), whole.height_smooth(x, y));
        ASSERT_EQ(small.normal(x, y), whole.normal(x, y));
        ASSERT_EQ(small.color(x, y), (Color{std::uint8_t(sample.x), std::uint8_t(sample.y), 7}));
    }
    EXPECT_EQ(small.heights(0, 0, 2200, 200), block);
    EXPECT_THAT(small.heights(2199, -1, 2, 2),
                testing::ElementsAre(testing::IsNan(), testing::IsNan(), block[2199], testing::IsNan()));
    EXPECT_THAT(small.heights(INT32_MAX, 0, 2, 1), testing::Each(testing::IsNan()));
}

TEST(Terrain, HeightNearNeverReadsAndIsExactOnceTheTileIsIn) {
    const std::shared_ptr<Ground> ground = ground_from(paged_hills());
    (void)ground->take_read_count();
    const double coarse = *height_near(*ground, {301, 301});
    EXPECT_EQ(ground->take_read_count(), 0U);
    const double exact = *height_at(*ground, {301, 301});
    EXPECT_NE(coarse, exact);
    EXPECT_NEAR(coarse, exact, 1.5);
    EXPECT_EQ(height_near(*ground, {301, 301}), exact);
}

TEST(Terrain, PrefetchReadsTheNearestTilesWithinItsBudget) {
    const std::shared_ptr<Ground> ground = ground_from(paged_hills());
    const glm::dvec2 middle_of_a_tile{10.5 * 128, 1.5 * 192};
    EXPECT_EQ(prefetch(*ground, middle_of_a_tile, 100, 1), 1U);
    EXPECT_NE(ground->resident_tile({0, {10, 1}}), nullptr);
    EXPECT_EQ(prefetch(*ground, middle_of_a_tile, 100, 99), 4U) << "the corners are out of reach";
    EXPECT_EQ(prefetch(*ground, middle_of_a_tile, 100, 99), 0U);
    EXPECT_EQ(prefetch(*ground, middle_of_a_tile, INFINITY, 999), 35U * 4 - 5);
    EXPECT_EQ(ground->end_frame(), std::nullopt);
}

TEST(Terrain, AFrameThatReadsMoreThanEightTilesSaysSoOnce) {
    const ScratchFolder folder;
    Terrain terrain = Terrain::open(folder.write("t.terrain", paged_hills()));
    const auto frame_reading = [&](int row, int tiles) {
        (void)terrain.heights(0, row * tile_side, tiles * tile_side, 1);
        return terrain.end_frame();
    };
    EXPECT_EQ(frame_reading(0, 8), std::nullopt);
    EXPECT_THAT(frame_reading(1, 9).value_or(Diagnostic{}).text(),
                HasSubstr("warning: one frame had to read 9"));
    EXPECT_EQ(frame_reading(2, 20), std::nullopt);
}

TEST(Terrain, OfALayerKnowsItsPlaceAndOutlivesTheScene) {
    const ScratchFolder folder;
    folder.write("t.terrain", paged_hills());
    const auto file = folder.write("a.scene", R"({"layers": [{"type": "surfaces", "surfaces": []},
        {"type": "terrain", "baked": "t.terrain", "position": [100, 50], "scale": 10},
        {"type": "terrain", "heights": "gone.tif"}]})");
    Terrain terrain = Terrain::of_layer(Scene::load(file), 1);
    EXPECT_EQ(terrain.to_metres({150, 80}), (Vec2{5, 3}));
    EXPECT_NEAR(*terrain.height(5, 3), rolling_hills(2, 1), 0.002);
    for (const std::size_t layer : {0, 2, 3})
        EXPECT_THROW((void)Terrain::of_layer(Scene::load(file), layer), Error);
}

TEST(TerrainLayer, KeepsItsKeysAndPathsThroughSaveAs) {
    const ScratchFolder folder;
    const std::string keys = R"("metres_per_pixel": 30, "height_scale": 0.1, "position": [1, 2], "scale": 3,)"
                             R"( "shading": "hillshade",)"
                             R"( "sun": {"azimuth": 10, "altitude": 20, "shadows": true, "mine": 1})";
    const auto file =
        folder.write("a.scene", R"({"layers": [{"type": "terrain", "heights": "h.png", "photo": "p.png", )" +
                                    keys + "}]}");
    std::filesystem::create_directory(folder / "below");
    Scene::load(file).save(folder / "below/b.scene");
    std::istringstream words(read_file(folder / "below/b.scene"));
    std::string on_one_line;
    for (std::string word; words >> word;) on_one_line += word + " ";
    EXPECT_THAT(on_one_line, HasSubstr(R"("heights": "../h.png", "photo": "../p.png", )" + keys));
}

TEST(TerrainFile, NoFlippedBitPasses) {
    const std::string good = baked_terrain({{70, 9}}, rolling_hills);
    for (std::size_t at = 0; at < good.size(); at += at < 130 || at + 300 > good.size() ? 1 : 97) {
        std::string bad = good;
        bad[at] = static_cast<char>(bad[at] ^ 1 << at % 8);
        ASSERT_THROW(ground_from(bad), Error) << "byte " << at;
    }
}

TEST(TerrainFile, ATileInAnotherPlaceIsRefused) {
    std::string bytes = baked_terrain({{70, 9}}, rolling_hills);
    const auto tiles = bytes.begin() + sizeof(BakeHeader);
    std::rotate(tiles, tiles + (bytes.end() - tiles) / 2, bytes.end());
    EXPECT_THROW(ground_from(bytes), Error);
}

/// For a file of one tile.
void mend_checksums(std::string& bytes) {
    const auto* data = reinterpret_cast<const Bytef*>(bytes.data());
    const std::uint32_t of_header = crc32(0, data, offsetof(BakeHeader, checksum));
    std::array<std::uint64_t, 3> place{};
    std::memcpy(place.data(), data + offsetof(BakeHeader, identity), sizeof(BakeIdentity));
    const std::uint32_t of_tile = crc32(crc32(0, reinterpret_cast<const Bytef*>(place.data()), sizeof place),
                                        data + sizeof(BakeHeader), bytes.size() - sizeof(BakeHeader) - 4);
    std::memcpy(&bytes[offsetof(BakeHeader, checksum)], &of_header, 4);
    std::memcpy(&bytes[bytes.size() - 4], &of_tile, 4);
}

TEST(TerrainFile, NonsenseWithRightChecksumsIsRefusedOrHarmless) {
    const std::string good = baked_terrain({{9, 7}}, rolling_hills);
    int opened = 0;
    for (std::size_t at = 12; at < sizeof(BakeHeader) + 2 * sizeof(double); ++at) {
        for (const char byte : {'\0', '\x7f', '\xff'}) {
            std::string bytes = good;
            bytes[at] = byte;
            mend_checksums(bytes);
            try {
                const std::shared_ptr<Ground> ground = ground_from(bytes);
                ASSERT_TRUE(std::isfinite(smooth_height_at(*ground, ground->shape().spacing).value_or(0)))
                    << at;
                PagePixels pixels;
                if (at % 8 == 7)
                    PagePainter(ground, {Shading::relief, {.shadows = true}}).paint({-1}, pixels);
                ++opened;
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), HasSubstr("bake it again"));
            }
        }
    }
    EXPECT_GT(opened, 100);
}

}  // namespace
}  // namespace scenery
