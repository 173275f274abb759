// Times Cairo on a tour of a job of surfaces, shapes or backdrops (see scenes.py), drawing to memory.
// BENCH_JOB, BENCH_FRAMES, BENCH_ZOOM and BENCH_TOUR say what to run. Prints each frame's milliseconds.
// BENCH_PLAIN leaves Cairo's defaults, with bilinear patterns of the full-size textures.
// BENCH_THREADS cuts the picture into a band for each thread. BENCH_PICTURE names a PNG of the first frame.

#include <cairo.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <memory>
#include <numbers>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "tests/bench/timing.h"

namespace {

constexpr int picture_width = 1920;
constexpr int picture_height = 1080;

template <auto destroy>
struct Destroyer {
    void operator()(auto* object) const { destroy(object); }
};

using Image = std::unique_ptr<cairo_surface_t, Destroyer<cairo_surface_destroy>>;
using Context = std::unique_ptr<cairo_t, Destroyer<cairo_destroy>>;
using Pattern = std::unique_ptr<cairo_pattern_t, Destroyer<cairo_pattern_destroy>>;
using Path = std::unique_ptr<cairo_path_t, Destroyer<cairo_path_destroy>>;

std::string setting(const char* name, const char* otherwise = "") {
    const char* value = std::getenv(name);
    return value ? value : otherwise;
}

void check(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error(cairo_status_to_string(status));
}

struct Camera {
    double x = 0;
    double y = 0;
    double zoom = 1;

    [[nodiscard]] Camera on_tour(int frame, int frames) const {
        if (setting("BENCH_TOUR") == "pan")
            return {x + 7 * (frame % frames) / zoom, y + 3 * (frame % frames) / zoom, zoom};
        const double angle = 2 * std::numbers::pi * frame / frames;
        return {x + 600 * std::sin(angle) / zoom, y + 300 * std::sin(3 * angle) / zoom,
                zoom * std::exp2(1.3 * std::sin(2 * angle))};
    }
};

struct Bounds {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    [[nodiscard]] bool comes_within(double margin, const Bounds& other) const {
        return left - margin < other.right && right + margin > other.left && top - margin < other.bottom &&
               bottom + margin > other.top;
    }
};

/// Cairo has no mip levels. Choosing one by hand stops the shimmer.
class Texture {
public:
    Texture(const std::string& file, double density) : density_(density) {
        const Image read(cairo_image_surface_create_from_png(file.c_str()));
        check(cairo_surface_status(read.get()));
        levels_.push_back(shrunk(read.get(), 1));
        while (cairo_image_surface_get_height(levels_.back().get()) >= 4)
            levels_.push_back(shrunk(levels_.back().get(), 2));
    }

    /// Anchored to the world's origin. Its matrix stays within a period, as pixman's range is small.
    [[nodiscard]] Pattern pattern_for(const Camera& camera, bool tuned) const {
        const long last = tuned ? std::ssize(levels_) - 1 : 0;
        const long level = std::clamp(std::lround(std::log2(density_ / camera.zoom)), 0L, last);
        cairo_surface_t* image = levels_[level].get();
        const double scale = std::ldexp(density_, static_cast<int>(-level));
        const auto wrap = [&](double place, int period) {
            return -period * std::floor(place * scale / period);
        };
        const cairo_matrix_t to_texels{.xx = scale,
                                       .yy = scale,
                                       .x0 = wrap(camera.x, cairo_image_surface_get_width(image)),
                                       .y0 = wrap(camera.y, cairo_image_surface_get_height(image))};
        Pattern pattern(cairo_pattern_create_for_surface(image));
        cairo_pattern_set_matrix(pattern.get(), &to_texels);
        cairo_pattern_set_extend(pattern.get(), CAIRO_EXTEND_REPEAT);
        cairo_pattern_set_filter(pattern.get(), CAIRO_FILTER_BILINEAR);
        return pattern;
    }

private:
    /// With alpha, though it is opaque: only ARGB32 under OVER reaches pixman's fast path through a mask.
    static Image shrunk(cairo_surface_t* image, int factor) {
        Image small(cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                               cairo_image_surface_get_width(image) / factor,
                                               cairo_image_surface_get_height(image) / factor));
        const Context context(cairo_create(small.get()));
        cairo_scale(context.get(), 1.0 / factor, 1.0 / factor);
        cairo_set_source_surface(context.get(), image, 0, 0);
        cairo_paint(context.get());
        return small;
    }

    double density_;
    std::vector<Image> levels_;
};

struct Shape {
    Path path;
    Bounds bounds;
    bool ground = false;
    std::size_t texture = 0;
    std::size_t trim_texture = 0;
    double trim_width = 0;
};

struct Job {
    bool tuned = setting("BENCH_PLAIN").empty();
    Camera start;
    std::vector<Texture> textures;
    std::vector<Shape> shapes;
    std::vector<std::pair<std::size_t, double>> backdrops;  ///< A texture, and its parallax.
};

/// Reads what follows "surface" or "shape".
Shape read_shape(std::istream& words, bool ground, cairo_t* scratch) {
    Shape shape{.ground = ground};
    words >> shape.texture;
    std::vector<double> values;
    for (double value = 0; words >> value;) values.push_back(value);
    cairo_new_path(scratch);
    if (ground) {
        cairo_rectangle(scratch, values.at(0), values.at(1), values.at(2), values.at(3));
    } else {
        cairo_move_to(scratch, values.at(0), values.at(1));
        for (std::size_t i = 2; i + 5 < values.size(); i += 6)
            cairo_curve_to(scratch, values[i], values[i + 1], values[i + 2], values[i + 3], values[i + 4],
                           values[i + 5]);
        cairo_close_path(scratch);
    }
    shape.path.reset(cairo_copy_path(scratch));
    cairo_path_extents(scratch, &shape.bounds.left, &shape.bounds.top, &shape.bounds.right,
                       &shape.bounds.bottom);
    return shape;
}

Job read_job(const std::string& file, cairo_t* scratch) {
    Job job;
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string kind;
        words >> kind;
        if (kind == "camera") {
            words >> job.start.x >> job.start.y;
        } else if (kind == "texture") {
            std::string image;
            double density = 1;
            words >> image >> density;
            job.textures.emplace_back(image, density);
        } else if (kind == "surface" || kind == "shape") {
            job.shapes.push_back(read_shape(words, kind == "surface", scratch));
        } else if (kind == "backdrop") {
            auto& [texture, parallax] = job.backdrops.emplace_back();
            words >> texture >> parallax;
        } else if (kind == "trim" && !job.shapes.empty()) {
            words >> job.shapes.back().trim_texture >> job.shapes.back().trim_width;
        }
    }
    if (job.textures.empty()) throw std::runtime_error("BENCH_JOB must name a job with textures");
    return job;
}

void draw_backdrops(const Job& job, const Camera& camera, cairo_t* context) {
    for (const auto& [texture, parallax] : job.backdrops) {
        const Camera moved{camera.x * parallax, camera.y * parallax, camera.zoom};
        cairo_save(context);
        cairo_translate(context, camera.x - moved.x, camera.y - moved.y);
        if (job.tuned && texture == job.backdrops.front().first)
            cairo_set_operator(context, CAIRO_OPERATOR_SOURCE);
        cairo_set_source(context, job.textures.at(texture).pattern_for(moved, job.tuned).get());
        cairo_paint(context);
        cairo_restore(context);
    }
}

/// Draws the rows from `top` to `bottom`. Nothing is cleared, even where the ground does not cover them.
void draw_band(const Job& job, const Camera& camera, cairo_surface_t* picture, int top, int bottom) {
    const int stride = cairo_image_surface_get_stride(picture);
    const Image band(cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(picture) + std::ptrdiff_t{top} * stride,
        cairo_image_surface_get_format(picture), picture_width, bottom - top, stride));
    const Context owner(cairo_create(band.get()));
    cairo_t* context = owner.get();
    cairo_translate(context, picture_width / 2.0, picture_height / 2.0 - top);
    cairo_scale(context, camera.zoom, camera.zoom);
    cairo_translate(context, -camera.x, -camera.y);
    cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
    if (job.tuned) cairo_set_tolerance(context, 0.25);
    Bounds view;
    cairo_clip_extents(context, &view.left, &view.top, &view.right, &view.bottom);

    draw_backdrops(job, camera, context);
    std::vector<Pattern> patterns;
    patterns.reserve(job.textures.size());
    for (const Texture& texture : job.textures) patterns.push_back(texture.pattern_for(camera, job.tuned));
    for (const Shape& shape : job.shapes) {
        if (!shape.bounds.comes_within(shape.trim_width / 2, view)) continue;
        if (job.tuned) {
            // Rectangles abut, so hard edges are both faster and free of cracks.
            cairo_set_antialias(context, shape.ground ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_FAST);
            cairo_set_operator(context, shape.ground ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
        }
        cairo_new_path(context);
        cairo_append_path(context, shape.path.get());
        cairo_set_source(context, patterns.at(shape.texture).get());
        cairo_fill_preserve(context);
        if (shape.trim_width == 0) continue;
        cairo_set_source(context, patterns.at(shape.trim_texture).get());
        cairo_set_line_width(context, shape.trim_width);
        cairo_stroke(context);
    }
    check(cairo_status(context));
}

void draw(const Job& job, const Camera& camera, cairo_surface_t* picture, int bands) {
    const auto draw_one = [&](int band) {
        draw_band(job, camera, picture, picture_height * band / bands, picture_height * (band + 1) / bands);
    };
    std::vector<std::jthread> others;
    for (int band = 1; band < bands; ++band) others.emplace_back(draw_one, band);
    draw_one(0);
}

}  // namespace

int main() try {
    const int frames = std::stoi(setting("BENCH_FRAMES", "24"));
    const int threads = std::stoi(setting("BENCH_THREADS", "1"));
    const Image picture(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture_width, picture_height));
    Job job = read_job(setting("BENCH_JOB"), Context(cairo_create(picture.get())).get());
    job.start.zoom = std::stod(setting("BENCH_ZOOM", "1"));

    for (int frame = 0; frame < 2 * frames; ++frame) {
        const double time = scenery::milliseconds_of(
            [&] { draw(job, job.start.on_tour(frame, frames), picture.get(), threads); });
        if (frame >= frames) std::cout << "frame " << time << '\n';
    }
    if (const std::string file = setting("BENCH_PICTURE"); !file.empty()) {
        draw(job, job.start, picture.get(), threads);
        check(cairo_surface_write_to_png(picture.get(), file.c_str()));
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
