#pragma once

#include <scenery/error.h>
#include <scenery/scene.h>
#include <scenery/types.h>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace scenery {

class Ground;

/// Of length 1: x right, y down, z up from the ground.
struct Normal {
    double x = 0;
    double y = 0;
    double z = 1;

    bool operator==(const Normal&) const = default;
};

/// Answers questions about baked ground, in bounded memory. Needs no GL.
///
/// `x` and `y` are metres from the top left corner. There is no answer off the ground or in a hole. Queries
/// that are not const may read the file, and throw `Error` if a tile is damaged; their answers are the same
/// to the bit whatever is in memory. Copies share one cache, and every call is safe from several threads at
/// once.
class Terrain {
public:
    /// Opens a `.terrain` file with a cache of `pool_tiles` tiles: 16 KiB each, or 28 with a photograph.
    [[nodiscard]] static Terrain open(const std::filesystem::path& file, std::size_t pool_tiles = 2048);
    /// The ground of a terrain layer, sharing its cache. Waits for the bake, if one is needed. Throws `Error`
    /// if the layer is of another type or its files are broken. The result may outlive the scene.
    [[nodiscard]] static Terrain of_layer(const Scene& scene, std::size_t layer);

    [[nodiscard]] int columns() const;
    [[nodiscard]] int rows() const;
    [[nodiscard]] Vec2 metres_per_pixel() const;
    [[nodiscard]] bool has_photo() const;
    /// A world point as metres, by the position and scale that the layer had in `of_layer`.
    [[nodiscard]] Vec2 to_metres(Vec2 world) const;

    /// Metres, of the sample whose square holds the point.
    [[nodiscard]] std::optional<double> height(double x, double y);
    /// Bilinear between the centres of the samples.
    [[nodiscard]] std::optional<double> height_smooth(double x, double y);
    /// Never touches the file: `height` if the tile is in memory, and otherwise from the coarse level.
    [[nodiscard]] std::optional<double> height_near(double x, double y) const;
    [[nodiscard]] std::optional<Normal> normal(double x, double y);
    /// The photograph, unshaded. 0 in every channel where there is no photograph or no ground.
    [[nodiscard]] Color color(double x, double y);
    /// A block of samples, row by row, with NaN where there is no ground.
    [[nodiscard]] std::vector<double> heights(int column, int row, int columns, int rows);

    /// Reads at most `budget` missing tiles within `radius` metres, nearest first, and returns how many.
    std::size_t prefetch(double x, double y, double radius, std::size_t budget);

    /// Gives a warning, once ever, if the queries since the last call had to read more than 8 tiles. For a
    /// layer in view, `Renderer::prepare` calls it and puts the warning among its diagnostics.
    std::optional<Diagnostic> end_frame();

private:
    Terrain(std::shared_ptr<Ground> ground, Vec2 position, double scale);

    std::shared_ptr<Ground> ground_;
    Vec2 position_;
    double scale_;
};

}  // namespace scenery
