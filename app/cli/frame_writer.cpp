#include "app/cli/frame_writer.h"

#include <algorithm>
#include <thread>

namespace scenery {

FrameWriter::FrameWriter(std::function<void()> on_written)
    : on_written_(std::move(on_written)),
      cores_(std::max(std::thread::hardware_concurrency(), 1U)),
      workers_({0, 0, cores_, 0}) {}

void FrameWriter::add(std::unique_ptr<PictureWriter> file, RawPicture picture) {
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    const std::size_t most_frames =
        std::min(cores_ + 1, most_bytes / (sizeof(Color) * picture.pixels.pixels.size()));
    while (!frames_.empty() && (frames_.size() >= most_frames || frames_.front().encoding->done()))
        write_oldest();
    auto encoding = std::make_unique<Job<void>>(
        Lane::bulk,
        [&to = *file, raw = std::move(picture)]() mutable { to.append(finish_reading(std::move(raw))); },
        workers_);
    frames_.push_back({std::move(file), std::move(encoding)});
}

void FrameWriter::finish() {
    while (!frames_.empty()) write_oldest();
}

void FrameWriter::write_oldest() {
    try {
        frames_.front().encoding->get();
        frames_.front().file->finish();
    } catch (...) {
        frames_.clear();
        throw;
    }
    frames_.pop_front();
    on_written_();
}

}  // namespace scenery
