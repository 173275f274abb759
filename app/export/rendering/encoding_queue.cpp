#include "app/export/rendering/encoding_queue.h"

#include <algorithm>
#include <thread>

namespace scenery {

EncodingQueue::EncodingQueue(std::size_t length)
    : length_(length), workers_({0, 0, std::max(std::thread::hardware_concurrency(), 1U), 0}) {}

void EncodingQueue::add(std::function<void()> encode, std::function<void()> then) {
    while (!work_.empty() && (work_.size() >= length_ || work_.front().encoding->done())) end_oldest();
    work_.push_back({std::move(then), std::make_unique<Job<void>>(Lane::bulk, std::move(encode), workers_)});
}

void EncodingQueue::finish() {
    while (!work_.empty()) end_oldest();
}

bool EncodingQueue::is_busy() const {
    return std::ranges::any_of(work_, [](const Work& work) { return !work.encoding->done(); });
}

void EncodingQueue::end_oldest() {
    try {
        work_.front().encoding->get();
        if (work_.front().then) work_.front().then();
    } catch (...) {
        work_.clear();
        throw;
    }
    work_.pop_front();
}

}  // namespace scenery
