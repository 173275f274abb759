#include "cache/worker_pool.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace scenery {

WorkerPool::WorkerPool(const Widths& widths) {
    for (std::size_t lane = 0; lane < widths.size(); ++lane) lanes_[lane].width = widths[lane];
}

WorkerPool::~WorkerPool() {
    std::unique_lock lock(mutex_);
    closing_ = true;
    task_came_.notify_all();
    something_ended_.wait(lock, [&] { return workers_ == 0; });
}

WorkerPool& WorkerPool::shared() {
    static auto* const pool = [] {
        const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
        // Each of a renderer's pools has one job at a time, and may have given up another that still runs.
        constexpr std::size_t frame = 8;
        // Room for the editor's three jobs, the maps of a world, and each bake's wait for the disk.
        constexpr std::size_t file = 8;
        constexpr std::size_t bulk = 3;
        return new WorkerPool({frame, file, bulk, cores - 1});
    }();
    return *pool;
}

void WorkerPool::submit(Task& task) {
    const std::scoped_lock lock(mutex_);
    queue_of(task.lane_).waiting.push_back(&task);
    task_came_.notify_one();
    if (count_startable() <= workers_ - busy_workers_) return;
    try {
        std::thread(&WorkerPool::work, this).detach();
        ++workers_;
    } catch (...) {
        if (workers_ > 0) return;  // One of them takes it later.
        withdraw(task);
        throw;
    }
}

bool WorkerPool::withdraw(Task& task) {
    return std::erase(queue_of(task.lane_).waiting, &task) > 0;
}

void WorkerPool::run(Task& task, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    task.call_();
    lock.lock();
    task.done_ = true;
    something_ended_.notify_all();
}

std::size_t WorkerPool::count_startable() const {
    std::size_t count = 0;
    for (const Queue& queue : lanes_) count += std::min(queue.waiting.size(), queue.width - queue.running);
    return count;
}

void WorkerPool::work() {
    constexpr std::chrono::seconds idle_life{2};
    const auto can_start = [](const Queue& queue) {
        return !queue.waiting.empty() && queue.running < queue.width;
    };
    std::unique_lock lock(mutex_);
    while (task_came_.wait_for(lock, idle_life, [&] { return closing_ || count_startable() > 0; }) &&
           !closing_) {
        Queue& queue = *std::ranges::find_if(lanes_, can_start);
        Task& task = *queue.waiting.front();
        queue.waiting.pop_front();
        ++queue.running;
        ++busy_workers_;
        run(task, lock);
        --queue.running;
        --busy_workers_;
    }
    --workers_;
    something_ended_.notify_all();
}

Task::Task(Lane lane, std::function<void()> call, WorkerPool& pool)
    : pool_(pool), lane_(lane), call_(std::move(call)) {
    pool_.submit(*this);
}

Task::~Task() {
    cancel();
    wait();
}

void Task::wait() {
    std::unique_lock lock(pool_.mutex_);
    if (pool_.withdraw(*this)) pool_.run(*this, lock);
    pool_.something_ended_.wait(lock, [&] { return done(); });
}

void Task::cancel() {
    const std::scoped_lock lock(pool_.mutex_);
    if (pool_.withdraw(*this)) done_ = true;
}

}  // namespace scenery
