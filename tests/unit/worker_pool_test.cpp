#include "cache/worker_pool.h"

#include <gtest/gtest.h>

#include <latch>
#include <list>
#include <stdexcept>
#include <thread>

#include "cache/background_job.h"
#include "cache/parallel.h"

namespace scenery {
namespace {

constexpr WorkerPool::Widths one_a_lane{1, 1, 1, 1};

/// Takes up one place in a lane, from when it is made until it goes.
class LaneBlocker {
public:
    LaneBlocker(Lane lane, WorkerPool& pool)
        : job_(
              lane, [this] { block(); }, pool) {
        begun_.wait();
    }
    ~LaneBlocker() { released_.count_down(); }

private:
    void block() {
        begun_.count_down();
        released_.wait();
    }

    std::latch begun_{1};
    std::latch released_{1};
    Job<void> job_;
};

/// Unlike `wait`, this leaves the job to the workers.
template <typename AnyJob>
void await_workers(const AnyJob& job) {
    while (!job.done()) std::this_thread::yield();
}

TEST(Workers, AJobRunsOnAnotherThreadAndGivesWhatItThrows) {
    WorkerPool pool(one_a_lane);
    Job<std::thread::id> where(
        Lane::frame, [] { return std::this_thread::get_id(); }, pool);
    await_workers(where);
    EXPECT_NE(where.get(), std::this_thread::get_id());

    Job<void> failing(
        Lane::frame, [] { throw std::range_error("no"); }, pool);
    EXPECT_THROW(failing.get(), std::range_error);
}

TEST(Workers, LongBakesHoldUpNoOtherLane) {
    WorkerPool& pool = WorkerPool::shared();
    std::list<LaneBlocker> bakes;
    for (const Lane lane : {Lane::bulk, Lane::helper}) {
        for (std::size_t i = 0; i < pool.width(lane); ++i) bakes.emplace_back(lane, pool);
    }
    const Job<void> one_more_bake(Lane::bulk, [] {});
    BackgroundJob<int, Lane::frame> artwork;
    artwork.start([] {
        std::atomic<int> sum = 0;
        for_each_in_parallel(5, [&](std::size_t i) { sum += static_cast<int>(i); });
        return sum.load();
    });
    await_workers(artwork);
    EXPECT_EQ(artwork.take(false), 10);
    EXPECT_FALSE(one_more_bake.done());
}

TEST(Workers, ALaneRunsItsJobsInOrder) {
    WorkerPool pool(one_a_lane);
    std::vector<int> order;
    std::list<Job<void>> jobs;
    {
        const LaneBlocker blocker(Lane::file, pool);
        for (int i = 0; i < 4; ++i)
            jobs.emplace_back(
                Lane::file, [&order, i] { order.push_back(i); }, pool);
    }
    await_workers(jobs.back());
    EXPECT_EQ(order, (std::vector{0, 1, 2, 3}));
}

TEST(Workers, AJobCanWaitForJobsOfItsOwnFullLane) {
    WorkerPool pool(one_a_lane);
    const std::function<int(int)> count_down = [&](int n) {
        return n == 0 ? 0
                      : 1 + Job<int>(
                                Lane::bulk, [&] { return count_down(n - 1); }, pool)
                                .get();
    };
    Job<int> outer(
        Lane::bulk, [&] { return count_down(5); }, pool);
    await_workers(outer);
    EXPECT_EQ(outer.get(), 5);
}

TEST(Workers, AJobThatGoesBeforeItBeganNeverRuns) {
    WorkerPool pool(one_a_lane);
    bool ran = false;
    {
        const LaneBlocker blocker(Lane::bulk, pool);
        const Job<void> queued(
            Lane::bulk, [&] { ran = true; }, pool);
    }
    await_workers(Job<void>(
        Lane::bulk, [] {}, pool));
    EXPECT_FALSE(ran);
}

TEST(Workers, GivingUpARunningJobDoesNotBlockButItsOwnerOutlivesIt) {
    std::latch begun(1);
    std::latch released(1);
    bool ended = false;
    {
        BackgroundJob<int> job;
        job.start([&] {
            begun.count_down();
            released.wait();
            ended = true;
            return 1;
        });
        begun.wait();
        job.start([] { return 2; });
        EXPECT_EQ(job.take(true), 2);
        released.count_down();
    }
    EXPECT_TRUE(ended);
}

TEST(Workers, NestedParallelLoopsVisitEachIndexOnce) {
    WorkerPool pool({1, 1, 1, 3});
    std::vector<std::atomic<int>> visits(900);
    const auto visit_row = [&](std::size_t row) {
        for_each_in_parallel(
            30, [&](std::size_t column) { ++visits[30 * row + column]; }, SIZE_MAX, pool);
    };
    for_each_in_parallel(30, visit_row, SIZE_MAX, pool);
    EXPECT_EQ(std::ranges::count(visits, 1, [](const auto& count) { return count.load(); }), 900);

    const auto fail_once = [](std::size_t i) {
        if (i == 17) throw std::range_error("no");
    };
    EXPECT_THROW(for_each_in_parallel(30, fail_once, SIZE_MAX, pool), std::range_error);
}

TEST(WorkersDeathTest, ExitDoesNotWaitForAJob) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto exit_while_baking = [] {
        const LaneBlocker bake(Lane::bulk, WorkerPool::shared());
        std::exit(7);
    };
    EXPECT_EXIT(exit_while_baking(), testing::ExitedWithCode(7), "");
}

}  // namespace
}  // namespace scenery
