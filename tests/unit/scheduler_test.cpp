#include "renderer/schedule/scheduler.h"

#include <gtest/gtest.h>

#include <string>

namespace scenery {
namespace {

using std::chrono::milliseconds;

/// A clock that only the pools move, and the steps that they took.
struct StepLog {
    std::chrono::steady_clock::time_point now;
    std::string steps;
};

/// Takes as many of its steps as it is granted.
struct SteppingPool final : Pool {
    SteppingPool(StepLog& log, char name, int steps, milliseconds cost)
        : log(log), name(name), steps_left(steps), cost(cost) {}

    void acquire(const FrameDemand& /*demand*/, TimeBudget& time,
                 std::vector<Diagnostic>& /*problems*/) override {
        log.now += unavoidable;
        for (; steps_left > 0 && time.grant_step(); --steps_left) {
            log.now += cost;
            log.steps += name;
        }
    }
    void set_options(const RendererOptions& options) override { budget = options.budget_bytes; }
    void release() override { steps_left = 0; }
    [[nodiscard]] Progress progress() const override { return steps_left > 0 ? Progress::working : at_rest; }
    void count(Stats& stats) const override { stats.budget_bytes += budget; }

    StepLog& log;
    char name;
    int steps_left;
    milliseconds cost;
    milliseconds unavoidable{0};
    Progress at_rest = Progress::settled;
    std::size_t budget = 0;
};

class Scheduling : public testing::Test {
protected:
    SteppingPool& add(char name, int steps, milliseconds cost) {
        return scheduler.add<SteppingPool>(log, name, steps, cost);
    }

    std::string frame(Pacing pacing = Pacing::one_bake_per_frame) {
        std::vector<Diagnostic> diagnostics;
        scheduler.acquire({}, pacing, diagnostics);
        return std::exchange(log.steps, {});
    }

    StepLog log;
    Scheduler scheduler{[](const auto& call) { call(); }, [this] { return log.now; }};
};

TEST_F(Scheduling, AllPoolsShareOneAllowance) {
    add('a', 3, TimeBudget::allowance / 4);
    add('b', 3, TimeBudget::allowance / 4);
    EXPECT_EQ(frame(), "aaab");
    EXPECT_EQ(scheduler.progress(), Progress::working);
    EXPECT_EQ(frame(), "bb");
    EXPECT_EQ(scheduler.progress(), Progress::settled);
}

TEST_F(Scheduling, PoolsWithEndlessWorkTakeTurns) {
    for (const char name : {'a', 'b', 'c'}) add(name, 100, 10 * TimeBudget::allowance);
    std::string frames;
    for (int i = 0; i < 5; ++i) frames += frame() + ' ';
    EXPECT_EQ(frames, "a b c a b ");
}

TEST_F(Scheduling, AFrameWithNoTimeLeftStillTakesOneStep) {
    add('a', 0, {}).unavoidable = 2 * TimeBudget::allowance;
    add('b', 2, {});
    EXPECT_EQ(frame(), "b");
    EXPECT_EQ(frame(), "b");
}

TEST_F(Scheduling, TheClockAndEarlierFramesDoNotAffectAPacingThatWaits) {
    SteppingPool& a = add('a', 0, 10 * TimeBudget::allowance);
    SteppingPool& b = add('b', 0, 10 * TimeBudget::allowance);
    for (const Pacing pacing : {Pacing::lockstep, Pacing::settled}) {
        a.steps_left = 3;
        b.steps_left = 2;
        EXPECT_EQ(frame(), "a");
        EXPECT_EQ(frame(pacing), "aabb");
    }
}

TEST_F(Scheduling, AnAddedPoolGetsOptionsIsCountedAndIsReleased) {
    add('a', 0, {}).at_rest = Progress::retrying;
    add('b', 1, {});
    scheduler.set_options({.budget_bytes = 5});
    Stats stats;
    scheduler.count(stats);
    EXPECT_EQ(stats.budget_bytes, 10U);
    EXPECT_EQ(scheduler.progress(), Progress::working);
    scheduler.release();
    EXPECT_EQ(scheduler.progress(), Progress::retrying);
}

}  // namespace
}  // namespace scenery
