#pragma once

#include <scenery/renderer.h>

#include <memory>

#include "app/export/rendering/encoding_queue.h"
#include "app/export/rendering/render_order.h"
#include "app/platform/offscreen.h"

namespace scenery {

/// Carries out a `RenderOrder` a frame or a strip at a time, with a renderer of its own in the current
/// context. No frame depends on those before it. If it goes before it is done, it leaves only whole files.
class Rendering {
public:
    /// Is told what could not be read or built for a frame, and returns whether to write that all the same.
    using Judge = std::function<bool(std::vector<Diagnostic>)>;

    enum class State : std::uint8_t { working, done, refused };

    /// `scene` outlives it, and does not change. It and `step` throw `Error`.
    Rendering(const Scene& scene, RenderOrder order, GlLoader loader, const RendererOptions& options,
              Judge judge);
    ~Rendering();
    Rendering(const Rendering&) = delete;
    Rendering& operator=(const Rendering&) = delete;

    State step();
    /// Whether `step` would have to wait for the encoding.
    [[nodiscard]] bool must_wait() const { return is_drawn() ? queue_.is_busy() : queue_.is_full(); }

    /// From 0 to 1, of the drawing.
    [[nodiscard]] double progress() const;
    [[nodiscard]] int frames_written() const { return frames_written_; }
    [[nodiscard]] Stats stats() const { return renderer_.stats(); }
    /// Of styles that did not fit the budget.
    [[nodiscard]] std::optional<Diagnostic> warning() const;

private:
    [[nodiscard]] bool is_drawn() const { return drawn_ == frames_.count() + samples_; }
    /// A GIF's samples come before its frames.
    [[nodiscard]] int frame_number() const;
    [[nodiscard]] std::size_t queue_length() const;
    /// Returns false if the judge refuses the frame.
    bool draw_next();
    void forget_what_came_before(const View& view);
    [[nodiscard]] std::vector<std::string> wanted_styles() const;

    const Scene& scene_;
    RenderOrder order_;
    Judge judge_;
    FrameRange frames_;
    int samples_ = 0;
    std::shared_ptr<FilmFile> film_;
    Renderer renderer_;
    Offscreen offscreen_;

    int drawn_ = 0;
    int frames_written_ = 0;
    bool is_finishing_ = false;
    std::uint64_t most_refused_ = 0;

    // Of the frame that is being drawn.
    std::shared_ptr<PictureWriter> picture_;
    int rows_drawn_ = 0;
    std::size_t maps_read_ = 0;

    EncodingQueue queue_;
};

}  // namespace scenery
