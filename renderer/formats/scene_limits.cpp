#include "renderer/formats/scene_limits.h"

#include <fmt/core.h>

#include "renderer/base/text.h"
#include "renderer/formats/json_text.h"
#include "renderer/terrain/shape.h"

namespace scenery {
namespace {

/// Checks the values of one thing, which its refusals name.
struct LimitCheck {
    std::string_view noun;
    std::string_view name;

    [[noreturn]] void refuse(std::string message) const {
        throw Error("", name.empty() ? std::string(noun) : fmt::format("{} {}", noun, quoted_briefly(name)),
                    std::move(message));
    }

    void range(std::string_view key, double value, double min, double max) const {
        if (value >= min && value <= max) return;
        refuse(fmt::format("expected a finite {} within the limits of {:g} and {:g}, found {}", key, min, max,
                           value));
    }

    void range(std::string_view key, glm::dvec2 pair, double min, double max) const {
        range(key, pair.x, min, max);
        range(key, pair.y, min, max);
    }

    template <typename Value>
    void coordinate(std::string_view key, Value value) const {
        range(key, value, -max_coordinate, max_coordinate);
    }

    void text(std::string_view key, std::string_view value) const {
        if (!is_utf8(value)) refuse(fmt::format("the {} is not UTF-8 text", key));
    }

    void camera(const Camera& value) const {
        coordinate("center", to_glm(value.center));
        range("zoom", value.zoom, Camera::min_zoom, Camera::max_zoom);
    }

    void surface(const PlacedSurface& value) const {
        text("id", value.id);
        coordinate("position", to_glm(value.position));
        if (value.size.x <= 0 || value.size.y <= 0)
            refuse(fmt::format("expected a size above 0, found [{}, {}]", value.size.x, value.size.y));
        range("size", to_glm(value.size), 0, max_coordinate);
        coordinate("rotation", value.rotation);
        coordinate("motif_origin_offset", to_glm(value.motif_origin_offset));
        coordinate("cut_offset", to_glm(value.cut_offset));
        constexpr std::size_t nesting_of_a_surface = 5;
        for (const UnknownKey& unknown : value.unknown) {
            if (nesting_of_a_surface + measure_json(unknown.json).nesting <= max_nesting) continue;
            refuse(fmt::format("{} would be nested deeper than the limit of {} levels",
                               quoted_briefly(unknown.key), max_nesting));
        }
    }

    void settings(const LayerSettings& value) const {
        text("name", value.name);
        range("opacity", value.opacity, 0, 1);
        range("parallax", value.parallax, -max_parallax, max_parallax);
    }

    void operator()(const SurfacesLayer& layer) const {
        for (const SurfacesLayer::Slot slot : layer.in_order()) surface(layer[slot]);
    }

    void operator()(const BackdropLayer& layer) const {
        coordinate("position", layer.position);
        coordinate("scroll", layer.scroll);
        if (const std::string problem = backdrop_scale_problem(layer.scale); !problem.empty())
            refuse(problem);
        if (!layer.region) return;
        range("region corner", layer.region->min, 0, max_image_side);
        range("region size", layer.region->size(), 1, max_image_side);
    }

    void operator()(const TilemapLayer& layer) const {
        coordinate("position", layer.position);
        coordinate("rotation", layer.rotation);
        range("scale", layer.scale, min_scale, max_scale);
        if (layer.cell_size) range("cell_size", *layer.cell_size, min_scale, max_scale);
        if (layer.source.tile_size) range("tile_size", *layer.source.tile_size, 1, max_image_side);
        range("margin", layer.source.margin, 0, max_image_side);
        range("spacing", layer.source.spacing, 0, max_image_side);
    }

    void operator()(const TerrainLayer& layer) const {
        coordinate("position", layer.position);
        range("scale", layer.scale, min_scale, max_scale);
        range("azimuth", layer.sun.azimuth, -720, 720);
        range("altitude", layer.sun.altitude, 0, 90);
        if (const std::optional<double> metres = layer.inputs.height_scale)
            range("height_scale", *metres, -max_scale, max_scale);
        if (const std::optional<double> metres = layer.inputs.metres_per_pixel)
            range("metres_per_pixel", *metres, min_metres_per_pixel, max_metres_per_pixel);
    }
};

struct EditLimitCheck {
    const Document& document;

    void operator()(const PutSurface& edit) const {
        LimitCheck{"surface", edit.surface.id}.surface(edit.surface);
    }
    void operator()(const RemoveSurface& /*edit*/) const {}
    void operator()(const RemoveLayer& /*edit*/) const {}
    void operator()(const MoveLayer& /*edit*/) const {}

    void operator()(const InsertLayer& edit) const {
        if (document.layers.size() >= max_layers)
            throw Error("", "", fmt::format("a scene is limited to {} layers", max_layers));
        const LimitCheck check{"layer", edit.layer.settings.name};
        check.settings(edit.layer.settings);
        std::visit(check, edit.layer.content);
    }

    void operator()(const SetLayerSettings& edit) const {
        LimitCheck{"layer", edit.settings.name}.settings(edit.settings);
    }

    void operator()(const SetLayerContent& edit) const {
        std::visit(LimitCheck{"layer", document.layers[edit.layer].settings.name}, edit.content);
    }

    void operator()(const PaintCells& edit) const {
        check_painting(std::get<TilemapLayer>(document.layers[edit.layer].content), edit.inner, edit.cells);
    }

    void operator()(const SetSceneSettings& edit) const {
        const SceneSettings& settings = edit.settings;
        if (settings.camera) LimitCheck{"camera"}.camera(*settings.camera);
        for (const Shot& shot : settings.shots) {
            const LimitCheck check{"shot"};
            check.range("time", shot.time, 0, max_seconds);
            check.camera(shot.camera);
        }
        if (settings.finishes.size() > max_finishes)
            throw Error("", "", fmt::format("a scene is limited to {} finishes", max_finishes));
        for (const ImageFinish& finish : settings.finishes) {
            const LimitCheck check{"finish", finish.name};
            check.text("name", finish.name);
            if (finish.period) check.range("period", *finish.period, min_scale, max_coordinate);
        }
    }
};

}  // namespace

void check_edit_limits(const Edit& edit, const Document& document) {
    std::visit(EditLimitCheck{document}, edit);
}

void check_text_limits(std::string_view text, const FileLimits& limits) {
    if (text.size() > limits.bytes) {
        throw Error("", "",
                    fmt::format("the scene takes {} MiB, and the limit of a file is {} MiB",
                                ((text.size() - 1) >> 20) + 1, limits.bytes >> 20));
    }
    // A value takes two bytes at the least, with its comma.
    if (text.size() < 2 * limits.values) return;
    if (const std::size_t values = measure_json(text).values; values > limits.values) {
        throw Error(
            "", "",
            fmt::format("the scene holds {} values, and the limit of a file is {}", values, limits.values));
    }
}

}  // namespace scenery
