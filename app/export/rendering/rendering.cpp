#include "app/export/rendering/rendering.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "app/export/inputs.h"
#include "app/export/rendering/grid_lines.h"
#include "app/platform/picture_file.h"
#include "app/platform/stop_signals.h"
#include "materials/color.h"
#include "renderer/scene/scene_access.h"

namespace scenery {
namespace {

std::shared_ptr<FilmFile> open_film(const Scene& scene, const RenderOrder& order) {
    const std::optional<FilmSettings> settings = order.film(scene);
    if (!settings) return nullptr;
    refuse_to_overwrite_scene(scene, order.file);
    return std::make_shared<FilmFile>(order.file, *settings);
}

}  // namespace

Rendering::Rendering(const Scene& scene, RenderOrder order, GlLoader loader, const RendererOptions& options,
                     Judge judge)
    : scene_(scene),
      order_(std::move(order)),
      judge_(std::move(judge)),
      frames_(order_.frames.value_or(FrameRange{0, 1})),
      samples_(order_.film(scene).value_or(FilmSettings{}).sample_frames),
      film_(open_film(scene, order_)),
      renderer_(loader, options),
      offscreen_(loader, order_.frames ? DrawingAim::speed : DrawingAim::few_calls),
      queue_(queue_length()) {}

Rendering::~Rendering() {
    if (film_) film_->abandon();
}

Rendering::State Rendering::step() {
    const Stoppable writing(renderer_.stats());
    if (!is_drawn()) {
        try {
            if (draw_next()) return State::working;
        } catch (const Error&) {
            // The frames before the one that failed are sound.
            queue_.finish();
            throw;
        }
        queue_.finish();
        return State::refused;
    }
    queue_.finish();
    if (!film_ || std::exchange(is_finishing_, true)) return State::done;
    queue_.add([film = film_] { film->finish(); });
    return State::working;
}

double Rendering::progress() const {
    return (drawn_ + 1.0 * rows_drawn_ / order_.view.height) / (frames_.count() + samples_);
}

std::optional<Diagnostic> Rendering::warning() const {
    if (most_refused_ == 0) return std::nullopt;
    const bool coarse = renderer_.options().over_budget == OverBudget::coarse;
    return Diagnostic{
        Severity::warning, SceneAccess::document(scene_).source.file.string(), "",
        fmt::format("{} of the styles in view did not fit the budget, and show their base colour; "
                    "{}raise --budget-mib",
                    most_refused_, coarse ? "" : "use --over-budget coarse, or ")};
}

int Rendering::frame_number() const {
    if (drawn_ >= samples_) return frames_.first + drawn_ - samples_;
    return frames_.first + static_cast<int>((drawn_ + 0.5) / samples_ * frames_.count());
}

std::size_t Rendering::queue_length() const {
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    if (film_ || !offscreen_.draws_whole(order_.view)) return 1;
    const std::size_t bytes_a_frame = sizeof(Color) * order_.view.width * order_.view.height;
    return std::min<std::size_t>(std::thread::hardware_concurrency() + 1, most_bytes / bytes_a_frame);
}

bool Rendering::draw_next() {
    const Document& document = SceneAccess::document(scene_);
    const View view = order_.view_of_frame(scene_, frame_number());
    const std::filesystem::path file = order_.frame_file ? order_.frame_file(frame_number()) : order_.file;
    if (rows_drawn_ == 0) {
        if (!film_) refuse_to_overwrite_scene(scene_, file);
        picture_ = film_;
        if (!film_) picture_ = open_picture_file(file, {view.width, view.height}, order_.dpi);
        maps_read_ = world_maps_read(document);
        if (drawn_ > 0) forget_what_came_before(view);
    }

    const int top = rows_drawn_;
    std::function<Bitmap()> take_rows;
    if (offscreen_.draws_whole(view)) {
        offscreen_.draw(renderer_, scene_, view, Pacing::settled);
        take_rows = [raw = offscreen_.read_raw()]() mutable { return finish_reading(std::move(raw)); };
        rows_drawn_ = view.height;
    } else {
        Bitmap strip = offscreen_.draw_strip(renderer_, scene_, view, top);
        rows_drawn_ += strip.size.y;
        take_rows = [rows = std::move(strip)]() mutable { return std::move(rows); };
    }
    auto encode = [picture = picture_, take = std::move(take_rows), grid = order_.grid, view, top] {
        Bitmap rows = take();
        draw_grid_lines(grid, view, top, rows);
        picture->append(rows);
    };
    if (rows_drawn_ < view.height) {
        queue_.add(std::move(encode));
        return true;
    }

    most_refused_ = std::max(most_refused_, renderer_.stats().refused);
    if (!judge_(renderer_.take_diagnostics())) return false;
    if (world_maps_read(document) != maps_read_) refuse_to_overwrite_scene(scene_, file);
    queue_.add(std::move(encode), [this, picture = std::move(picture_), counts = drawn_ >= samples_] {
        if (!film_) picture->finish();
        if (counts) ++frames_written_;
    });
    rows_drawn_ = 0;
    ++drawn_;
    return true;
}

/// Over the budget, the styles that are baked already win. A run that began at this frame would have none, so
/// start afresh whenever the contest has other entrants.
void Rendering::forget_what_came_before(const View& view) {
    const std::vector<std::string> before = wanted_styles();
    renderer_.prepare(scene_, view, Pacing::settled);
    const bool contested = std::ranges::any_of(renderer_.styles(), [](const StyleInfo& style) {
        return style.wanted && (style.state == StyleState::refused || style.density < 1);
    });
    if (contested && wanted_styles() != before) renderer_.release();
}

std::vector<std::string> Rendering::wanted_styles() const {
    std::vector<std::string> names;
    for (const StyleInfo& style : renderer_.styles()) {
        if (style.wanted)
            names.push_back(
                fmt::format("{} {} {}", style.finish, to_hex(style.tint), static_cast<int>(style.kind)));
    }
    return names;
}

}  // namespace scenery
