#include <fmt/core.h>
#include <scenery/terrain.h>

#include "renderer/scene/scene_access.h"
#include "renderer/scene/terrain_source.h"
#include "renderer/terrain/queries.h"

namespace scenery {

Terrain::Terrain(std::shared_ptr<Ground> ground, Vec2 position, double scale)
    : ground_(std::move(ground)), position_(position), scale_(scale) {}

Terrain Terrain::open(const std::filesystem::path& file, std::size_t pool_tiles) {
    return {std::make_shared<Ground>(std::make_unique<TileFile>(file, file.string()), pool_tiles), {}, 1};
}

Terrain Terrain::of_layer(const Scene& scene, std::size_t layer) {
    const Document& document = SceneAccess::document(scene);
    const auto* terrain =
        layer < document.layers.size() ? std::get_if<TerrainLayer>(&document.layers[layer].content) : nullptr;
    if (!terrain || !terrain->source)
        throw Error(document.source.file.string(), "", fmt::format("layer {} is not a terrain layer", layer));
    terrain->source->start();
    terrain->source->wait();
    std::shared_ptr<Ground> ground = terrain->source->ground();
    if (!ground)
        throw Error(terrain->source->failure().value_or(Diagnostic{.message = "the bake was restarted"}));
    return {std::move(ground), to_vec2(terrain->position), terrain->scale};
}

int Terrain::columns() const {
    return ground_->shape().samples.x;
}

int Terrain::rows() const {
    return ground_->shape().samples.y;
}

Vec2 Terrain::metres_per_pixel() const {
    return to_vec2(ground_->shape().spacing);
}

bool Terrain::has_photo() const {
    return ground_->shape().has_photo;
}

Vec2 Terrain::to_metres(Vec2 world) const {
    return to_vec2((to_glm(world) - to_glm(position_)) / scale_);
}

std::optional<double> Terrain::height(double x, double y) {
    return height_at(*ground_, {x, y});
}

std::optional<double> Terrain::height_smooth(double x, double y) {
    return smooth_height_at(*ground_, {x, y});
}

std::optional<double> Terrain::height_near(double x, double y) const {
    return scenery::height_near(*ground_, {x, y});
}

std::optional<Normal> Terrain::normal(double x, double y) {
    const std::optional<glm::dvec3> found = normal_at(*ground_, {x, y});
    return found ? std::optional(Normal{found->x, found->y, found->z}) : std::nullopt;
}

Color Terrain::color(double x, double y) {
    return color_at(*ground_, {x, y});
}

std::vector<double> Terrain::heights(int column, int row, int columns, int rows) {
    if (columns < 0 || rows < 0)
        throw Error("", "", fmt::format("a block cannot be {} x {} samples", columns, rows));
    std::vector<double> block(static_cast<std::size_t>(columns) * rows);
    read_heights(*ground_, {column, row}, {columns, rows}, block);
    return block;
}

std::size_t Terrain::prefetch(double x, double y, double radius, std::size_t budget) {
    return scenery::prefetch(*ground_, {x, y}, radius, budget);
}

std::optional<Diagnostic> Terrain::end_frame() {
    return ground_->end_frame();
}

}  // namespace scenery
