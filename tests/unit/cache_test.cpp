#include <gtest/gtest.h>

#include <memory>
#include <random>
#include <set>

#include "cache/budget_cache.h"
#include "cache/density_policy.h"
#include "materials/art/artists.h"

namespace scenery {
namespace {

/// Counts the bytes that really exist, whatever the cache believes.
class CountedBytes {
public:
    CountedBytes(std::size_t& live, std::size_t bytes)
        : release_(&live, [bytes](std::size_t* total) { *total -= bytes; }) {
        live += bytes;
    }

private:
    std::shared_ptr<std::size_t> release_;
};

class BudgetCacheTest : public testing::Test {
protected:
    /// A key is its own size. Builds all that it can.
    void frame(std::initializer_list<int> wanted) {
        cache.begin_frame();
        for (const int key : wanted) cache.want(key, key);
        cache.admit();
        while (const auto key = cache.start_next())
            cache.finish(*key, {live, static_cast<std::size_t>(*key)});
    }

    std::size_t live = 0;
    BudgetCache<int, CountedBytes> cache{100};
};

TEST_F(BudgetCacheTest, EvictsTheLeastRecentlyUsedAndCountsItUntilTheNextFrame) {
    frame({30, 31, 32});
    frame({30});
    frame({33});
    EXPECT_EQ(cache.state_of(31), std::nullopt);
    EXPECT_EQ(cache.state_of(33), CacheState::queued);
    EXPECT_EQ(cache.counters().resident_bytes, 93U);
    frame({33});
    EXPECT_TRUE(cache.find(30) && cache.find(32) && cache.find(33));
    EXPECT_EQ(cache.counters().evictions, 1U);
}

TEST_F(BudgetCacheTest, EvictsNothingForWhatCannotFitAndAdmitsItLater) {
    frame({10, 60});
    for (int i = 0; i < 5; ++i) frame({60, 50});
    EXPECT_TRUE(cache.find(10));
    EXPECT_EQ(cache.counters().refusals, 1U);
    EXPECT_EQ(cache.counters().hits, 5U);
    frame({50});
    frame({50});
    EXPECT_TRUE(cache.find(50));
}

TEST_F(BudgetCacheTest, NeverExceedsTheCapNorEvictsWhatIsWanted) {
    std::mt19937 random(7);
    std::set<int> wanted;
    std::optional<int> building;
    for (int step = 0; step < 20'000; ++step) {
        const int toggled = 5 + static_cast<int>(random() % 12) * 4;
        if (random() % 3 == 0 && wanted.erase(toggled) == 0 && wanted.size() < 5) wanted.insert(toggled);
        std::set<int> kept;
        std::ranges::copy_if(wanted, std::inserter(kept, kept.end()),
                             [&](int key) { return cache.find(key); });

        cache.begin_frame();
        for (const int key : wanted) cache.want(key, key);
        cache.admit();
        if (building && cache.state_of(*building) != CacheState::building) building.reset();
        if (!building) building = cache.start_next();
        ASSERT_LE(live + building.value_or(0), cache.counters().resident_bytes) << "step " << step;
        if (const auto luck = random() % 4; building && luck == 0) {
            cache.fail(*std::exchange(building, {}));
        } else if (building && luck > 1) {
            cache.finish(*building, {live, static_cast<std::size_t>(*building)});
            building.reset();
        }
        ASSERT_LE(cache.counters().peak_bytes, 100U) << "step " << step;
        for (const int key : kept) ASSERT_TRUE(cache.find(key)) << "step " << step;
    }
    EXPECT_GT(std::min({cache.counters().evictions, cache.counters().failures, cache.counters().refusals}),
              50U);
}

TEST_F(BudgetCacheTest, ALowerBudgetHoldsAtOnce) {
    frame({20, 30, 40});
    cache.set_budget(45);
    EXPECT_EQ(live, 40U);
    EXPECT_EQ(cache.count_wanted(CacheState::ready), 1U);
}

constexpr std::size_t default_budget = 64 << 20;

std::vector<StyleKey> concrete_tints(int first, int end) {
    std::vector<StyleKey> keys;
    for (int tint = first; tint < end; ++tint)
        keys.push_back(StyleKey::of(art::concrete.content_hash(), art::concrete.bitmap_size(),
                                    {0, 0, static_cast<std::uint8_t>(tint)}, Kind::wall));
    return keys;
}

TEST(DensityPolicy, SparesTheStylesThatAreBakedAndRecoversAtRest) {
    DensityPolicy policy;
    EXPECT_EQ(policy.choose(concrete_tints(1, 4), default_budget, 0), concrete_tints(1, 4));
    std::vector<StyleKey> crowded = concrete_tints(0, 4);
    crowded[0].coarseness = 1;
    EXPECT_EQ(policy.choose(concrete_tints(0, 4), default_budget, 0), crowded);
    EXPECT_EQ(policy.choose(concrete_tints(0, 4), default_budget, DensityPolicy::frames_to_rest), crowded);
    EXPECT_EQ(policy.choose(concrete_tints(0, 1), default_budget, 0).at(0).coarseness, 1);
    EXPECT_EQ(
        policy.choose(concrete_tints(0, 1), default_budget, DensityPolicy::frames_to_rest).at(0).coarseness,
        0);
}

TEST(DensityPolicy, ACameraThatGoesToAndFroComesToOneChoiceThatFits) {
    DensityPolicy policy;
    std::set<StyleKey> chosen;
    for (int pass = 0; pass < 4; ++pass) {
        if (pass == 2) chosen.clear();
        for (int first = 0; first < 30; ++first) {
            for (const StyleKey& key :
                 policy.choose(concrete_tints(first, first + 1 + first % 11), default_budget, 0))
                chosen.insert(key);
        }
    }
    std::size_t bytes = 0;
    for (const StyleKey& key : chosen) bytes += key.bytes();
    EXPECT_EQ(chosen.size(), 37U);
    EXPECT_LE(bytes, default_budget);
}

}  // namespace
}  // namespace scenery
