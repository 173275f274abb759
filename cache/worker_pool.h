#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <utility>

namespace scenery {

/// Work queues only behind work of its own lane, so a long bake never holds up a style's artwork.
enum class Lane : std::uint8_t {
    frame,   ///< What a view lacks: artwork, texels, pages.
    file,    ///< Reading and writing.
    bulk,    ///< What takes long or comes in great numbers: terrain bakes, thumbnails.
    helper,  ///< The extra hands of `for_each_in_parallel`.
};

class Task;

/// Threads that run tasks, first come first served within a lane. One is started when a task finds none
/// free, and ends after two seconds without work.
class WorkerPool {
public:
    /// How many tasks may run at once, by `Lane`.
    using Widths = std::array<std::size_t, 4>;

    explicit WorkerPool(const Widths& widths);
    /// Its tasks must have gone.
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// The one pool of the process. It is never destroyed, so exit does not wait for it.
    [[nodiscard]] static WorkerPool& shared();

    [[nodiscard]] std::size_t width(Lane lane) const { return lanes_[static_cast<std::size_t>(lane)].width; }

private:
    friend class Task;

    struct Queue {
        std::size_t width = 0;
        std::size_t running = 0;
        std::deque<Task*> waiting;
    };

    [[nodiscard]] Queue& queue_of(Lane lane) { return lanes_[static_cast<std::size_t>(lane)]; }
    void submit(Task& task);
    /// With the lock. Returns whether the task was still waiting.
    bool withdraw(Task& task);
    /// Lets go of the lock meanwhile.
    void run(Task& task, std::unique_lock<std::mutex>& lock);
    [[nodiscard]] std::size_t count_startable() const;
    void work();

    std::mutex mutex_;
    std::condition_variable task_came_;
    std::condition_variable something_ended_;  ///< A task or a worker.
    std::array<Queue, std::tuple_size_v<Widths>> lanes_;
    std::size_t workers_ = 0;
    std::size_t busy_workers_ = 0;
    bool closing_ = false;
};

/// A call that a worker makes. It never outlives this object, so it may refer to its owner.
class Task {
public:
    /// `call` must not throw. Throws `std::system_error` if there is no worker and the system refuses one.
    Task(Lane lane, std::function<void()> call, WorkerPool& pool);
    /// Cancels it, or waits if it is too late for that.
    ~Task();
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    [[nodiscard]] bool done() const { return done_; }
    /// From any thread. If no worker has begun it, the caller runs it: so tasks can wait for tasks.
    void wait();
    /// If no worker has begun it, it is done without being run.
    void cancel();

private:
    friend class WorkerPool;

    WorkerPool& pool_;
    Lane lane_;
    std::function<void()> call_;
    std::atomic<bool> done_ = false;
};

/// A task with a result.
template <typename Result>
class Job {
public:
    template <typename Work>
    Job(Lane lane, Work work, WorkerPool& pool = WorkerPool::shared())
        : work_(std::move(work)), result_(work_.get_future()), task_(lane, std::ref(work_), pool) {}

    [[nodiscard]] bool done() const { return task_.done(); }
    void wait() { task_.wait(); }
    void cancel() { task_.cancel(); }

    /// Once, and not after `cancel`. Waits, and throws what the work threw.
    Result get() {
        wait();
        return result_.get();
    }

private:
    std::packaged_task<Result()> work_;
    std::future<Result> result_;
    Task task_;
};

}  // namespace scenery
