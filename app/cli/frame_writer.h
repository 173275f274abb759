#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>

#include "app/platform/offscreen.h"
#include "cache/worker_pool.h"

namespace scenery {

/// Encodes a film's frames on every core while the next are drawn. The files appear in their order, so a film
/// that fails or is stopped has no gap.
class FrameWriter {
public:
    /// `on_written` is called for each, from `add` or `finish`.
    explicit FrameWriter(std::function<void()> on_written);

    /// Waits while many are being encoded. Both throw `Error` if a frame could not be written.
    void add(std::unique_ptr<PictureWriter> file, RawPicture picture);
    void finish();

private:
    struct Frame {
        std::unique_ptr<PictureWriter> file;
        std::unique_ptr<Job<void>> encoding;
    };

    void write_oldest();

    std::function<void()> on_written_;
    std::size_t cores_;
    WorkerPool workers_;
    std::deque<Frame> frames_;
};

}  // namespace scenery
