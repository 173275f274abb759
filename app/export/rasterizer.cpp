#include "app/export/rasterizer.h"

#include <fmt/core.h>

#include <cmath>
#include <queue>

#include "app/export/part_trees.h"
#include "app/export/pictures.h"
#include "renderer/base/text.h"
#include "renderer/formats/files.h"
#include "renderer/scene/edit.h"
#include "renderer/scene/fit.h"
#include "renderer/scene/scene_access.h"
#include "renderer/scene/terrain_source.h"

namespace scenery {
namespace {

// Pixels that are drawn. With no scale given, a map stays within what Scenery itself opens.
constexpr double most_raster_pixels = 0x1p31;
constexpr double usual_raster_pixels = 0x1.8p27;
constexpr double usual_pixels_an_order = 0x1p26;

/// 1, or the power of two that a scene in large units needs for its own camera.
double usual_raster_scale(const Document& document) {
    const double zoom = document.settings.camera ? document.settings.camera->zoom : 1;
    return std::exp2(std::ceil(std::log2(std::max(zoom, 1.0))));
}

/// Pixels a unit past which it gains nothing.
double finest_useful_scale(const RasterOrder& order) {
    constexpr double pixels_a_sample = 4;
    const auto* terrain = std::get_if<TerrainLayer>(std::get_if<LayerContent>(&order.content));
    if (!terrain || !terrain->source) return Camera::max_zoom;
    const glm::dvec2 spacing = terrain->source->shape().spacing * terrain->scale;
    return std::exp2(std::floor(std::log2(pixels_a_sample / std::min(spacing.x, spacing.y))));
}

std::string title_of(const RasterOrder& order) {
    return order.name.empty() ? "a layer with no name" : quoted_briefly(order.name);
}

double as_zoom(double scale) {
    return std::clamp(scale, Camera::min_zoom, Camera::max_zoom);
}

View view_of_pixels(const Rect& pixels, double scale) {
    return {.camera = {to_vec2(pixels.center() / scale), scale},
            .width = static_cast<int>(pixels.size().x),
            .height = static_cast<int>(pixels.size().y),
            .clear_color = Color{0, 0, 0, 0},
            .parallax = false};
}

}  // namespace

RasterOrder RasterOrder::of(std::string name, std::vector<PartRef> parts) {
    RasterOrder order{.name = std::move(name)};
    for (const PartRef& part : parts) add_leaf_bounds(*part, {}, order.areas);
    order.content = std::make_shared<const Parts>(std::move(parts));
    return order;
}

RasterOrder RasterOrder::of(const Document& document, const Layer& layer) {
    RasterOrder order{.name = layer.settings.name, .content = layer.content};
    if (const std::optional<Rect> bounds = layer_bounds(document, layer)) order.areas.push_back(*bounds);
    return order;
}

Rasterizer::Rasterizer(const Document& document, std::optional<double> scale, GlLoader loader,
                       ExportProgress progress, Losses& losses)
    : document_(document),
      is_scale_given_(scale.has_value()),
      scale_(scale.value_or(usual_raster_scale(document))),
      progress_(std::move(progress)),
      losses_(losses),
      // The scene's own budget is for a window. Kept pictures would blur what is far.
      renderer_(loader, {.budget_bytes = std::size_t{512} << 20,
                         .over_budget = OverBudget::coarse,
                         .pictures_budget_bytes = 0,
                         .host_sets_state = true}),
      offscreen_(loader) {}

Scene Rasterizer::scene_of(const std::variant<PartsRef, LayerContent>& content, double opacity) const {
    Document alone = new_document();
    alone.settings = document_.settings;
    alone.source.file = document_.source.file;
    Layer& layer = alone.layers.front();
    layer.settings.opacity = opacity;
    if (const PartsRef* parts = std::get_if<PartsRef>(&content)) {
        const Item holder{.id = "parts", .content = InstanceItem{.parts = *parts}};
        scenery::apply(alone, PutItem{alone.items.unused_handle(), layer.id, {}, holder});
    } else {
        layer.content = std::get<LayerContent>(content);
    }
    return SceneAccess::wrap(std::move(alone));
}

Bitmap Rasterizer::draw(const Scene& scene, const View& view) {
    report_progress();
    Bitmap picture;
    offscreen_.draw_rows(renderer_, scene, view, Pacing::settled, [&](const Bitmap& rows) {
        picture.size = {rows.size.x, picture.size.y + rows.size.y};
        picture.pixels.insert(picture.pixels.end(), rows.pixels.begin(), rows.pixels.end());
    });
    for (const Diagnostic& diagnostic : renderer_.take_diagnostics()) {
        if (diagnostic.severity == Severity::error) throw Error(diagnostic);
        losses_.note("some detail: " + diagnostic.message);
    }
    return picture;
}

Bitmap Rasterizer::draw(const Item& item, glm::ivec2 size) {
    const PartsRef parts =
        std::make_shared<const Parts>(std::vector{std::make_shared<const Part>(Part{item})});
    return draw(scene_of(parts, 1), view_of_pixels({{0, 0}, size}, 1));
}

Bitmap Rasterizer::draw(const BackdropLayer& backdrop, glm::ivec2 size) {
    return draw(scene_of(LayerContent(backdrop), 1), view_of_pixels({{0, 0}, size}, 1));
}

std::vector<Chunking> Rasterizer::chunk_as_given() const {
    std::vector<Chunking> all;
    double room = most_raster_pixels;
    for (const RasterOrder& order : orders_) {
        std::optional<Chunking> chunking =
            cut_into_chunks(order.areas, as_zoom(scale_ * order.stretch), room);
        if (!chunking) {
            throw Error(
                display_name(document_.source.file), "",
                fmt::format("at {} pixels a unit, {} takes the export past the limit of {} rasterised "
                            "pixels; lower --scale, or leave it out",
                            scale_, title_of(order), most_raster_pixels));
        }
        room -= chunking->pixels;
        all.push_back(*std::move(chunking));
    }
    return all;
}

std::vector<Chunking> Rasterizer::chunk_within_budget() const {
    const auto at_most = [&](const RasterOrder& order, double scale) {
        for (; scale >= Camera::min_zoom; scale /= 2) {
            if (auto chunking = cut_into_chunks(order.areas, scale, usual_pixels_an_order)) return *chunking;
        }
        throw Error(display_name(document_.source.file), "",
                    fmt::format("{} is too large to rasterise, even at the lowest --scale", title_of(order)));
    };
    const auto wanted = [&](const RasterOrder& order) {
        return as_zoom(std::min(scale_ * order.stretch, finest_useful_scale(order)));
    };
    std::vector<Chunking> all;
    std::priority_queue<std::pair<double, std::size_t>> largest;
    double total = 0;
    for (const RasterOrder& order : orders_) {
        all.push_back(at_most(order, wanted(order)));
        largest.emplace(all.back().pixels, all.size() - 1);
        total += all.back().pixels;
    }
    // What is no larger than a chunk is not worth blurring.
    while (total > usual_raster_pixels && largest.top().first > raster_chunk_side * raster_chunk_side) {
        const auto [pixels, index] = largest.top();
        largest.pop();
        all[index] = at_most(orders_[index], all[index].scale / 2);
        largest.emplace(all[index].pixels, index);
        total += all[index].pixels - pixels;
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        const RasterOrder& order = orders_[index];
        if (all[index].scale == wanted(order)) continue;
        losses_.note(fmt::format("detail past {:.3g} pixels a unit, unless --scale asks for it",
                                 all[index].scale / order.stretch),
                     order.name);
    }
    return all;
}

void Rasterizer::draw_chunk(const Scene& scene, const RasterOrder& order, const Rect& pixels, double scale) {
    const Rect drawn = pixels.grown(order.gutter);
    const Bitmap picture = draw(scene, view_of_pixels(drawn, scale));
    const IntRect own = IntRect{{0, 0}, picture.size}.grown(-order.gutter);
    const IntRect inked = inked_part(picture, own);
    if (inked.empty()) return;
    // Filtering spreads the ink a little.
    const IntRect shown = inked.grown(order.gutter / 2).clipped(own);
    const Rect place = Rect{shown.min, shown.max}.moved(drawn.min);
    order.take({padded_crop(picture, shown.grown(order.gutter)),
                IntRect::at(glm::ivec2(order.gutter), shown.size()),
                {place.min / scale, place.max / scale}});
}

void Rasterizer::finish() {
    const std::vector<Chunking> chunkings = is_scale_given_ ? chunk_as_given() : chunk_within_budget();
    double total = 0;
    for (const Chunking& chunking : chunkings) total += chunking.pixels;
    for (std::size_t index = 0; index < orders_.size(); ++index) {
        const Chunking& chunking = chunkings[index];
        const Scene scene = scene_of(orders_[index].content, orders_[index].opacity);
        for (const Rect& pixels : chunking.chunks) {
            draw_chunk(scene, orders_[index], pixels, chunking.scale);
            done_ += pixels.area() / total;
        }
    }
    orders_.clear();
    done_ = 1;
    report_progress();
}

}  // namespace scenery
