#pragma once

#include <scenery/error.h>
#include <scenery/types.h>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scenery {

struct Document;

/// A rectangle in one finish. The members are the keys of a surface in a `.scene` file.
struct Surface {
    std::string id;  ///< Unique in the scene; assigned if empty.
    std::string finish;
    std::optional<Color> tint;  ///< Default: the finish's own.
    std::optional<Kind> kind;   ///< Default: the finish's own.
    Vec2 position;              ///< The top left corner.
    Vec2 size;
    double rotation = 0;  ///< Degrees clockwise about `position`.
    Vec2 motif_origin_offset;
    Vec2 cut_offset;

    bool operator==(const Surface&) const = default;
};

/// A stack of layers. Needs no GL. Bad arguments throw `Error` and change nothing.
class Scene {
public:
    /// One empty layer of surfaces.
    Scene();
    ~Scene();
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;

    /// Opens a `.scene`, Tiled map or world, LDtk project, elevation raster or `.terrain` file. Throws if it
    /// cannot be read. If only a file that it uses is broken, the scene opens with the gap marked: see
    /// `diagnostics`.
    [[nodiscard]] static Scene load(const std::filesystem::path& file);

    /// Every error and warning of a file, without stopping at the first.
    [[nodiscard]] static std::vector<Diagnostic> check(const std::filesystem::path& file);

    /// Writes a `.scene` file, wholly or not at all. What was not edited keeps its text. Throws, naming the
    /// limit, if the file would not open again. If another program has changed the file since this scene
    /// loaded or saved it, that version is kept beside it as `NAME.conflict-N.scene`, and `diagnostics` warns
    /// of it.
    void save(const std::filesystem::path& file) const;

    /// The warnings from loading and from the latest save, and an error for each broken image, map or
    /// terrain.
    [[nodiscard]] std::vector<Diagnostic> diagnostics() const;

    /// The scene's own camera or, if it has none, `fit`.
    [[nodiscard]] Camera camera(int width, int height) const;
    /// Shows all visible layers in a picture of that many pixels.
    [[nodiscard]] Camera fit(int width, int height) const;
    /// Where the shots have the camera at `time`; nothing if there are no shots.
    [[nodiscard]] std::optional<Camera> camera_at(double time) const;

    [[nodiscard]] std::size_t layer_count() const;
    [[nodiscard]] std::optional<std::size_t> find_layer(std::string_view name) const;
    /// Whether a layer, or a layer inside a map, has this name.
    [[nodiscard]] bool has_layer(std::string_view name) const;

    [[nodiscard]] std::optional<Surface> find_surface(const std::string& id) const;
    /// Puts a surface on top of a layer of surfaces, and returns its id.
    std::string add_surface(std::size_t layer, Surface surface);
    /// Replaces the surface that has the same id, keeping its place in the order.
    void set_surface(const Surface& surface);
    void remove_surface(const std::string& id);
    /// Cuts `area` out of every surface on the visible, unlocked layers. Layers with parallax are cut
    /// where they show with the camera at `camera_center`.
    void erase(const Box& area, Vec2 camera_center = {});

private:
    friend struct SceneAccess;
    struct Saving;
    explicit Scene(std::unique_ptr<Document> document);

    std::unique_ptr<Document> document_;
    std::unique_ptr<Saving> saving_;
};

}  // namespace scenery
