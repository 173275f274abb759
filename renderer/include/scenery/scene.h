#pragma once

#include <scenery/error.h>
#include <scenery/props.h>
#include <scenery/shape.h>
#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scenery {

struct Document;

/// A rectangle in one finish, unless it is given a `SurfaceShape`. The members are the keys of a surface in a
/// `.scene` file.
struct Surface {
    std::string id;             ///< Unique in the scene; assigned if empty.
    std::string finish;         ///< `none` leaves only the trims.
    std::optional<Color> tint;  ///< Default: the finish's own.
    std::optional<Kind> kind;   ///< Default: the finish's own.
    Vec2 position;              ///< The top left corner, or the (0, 0) of a path.
    Vec2 size;                  ///< Of a path: that of its bounds, and it cannot be set.
    double rotation = 0;        ///< Degrees clockwise about `position`.
    Vec2 motif_origin_offset;
    Vec2 cut_offset;

    bool operator==(const Surface&) const = default;
};

enum class ItemType : std::uint8_t { surface, group, image, text, instance };

/// What every item has. The members are the keys of an item in a `.scene` file.
struct ItemSettings {
    std::string id;  ///< Unique in the scene.
    std::string name;
    Vec2 position;        ///< Of its own (0, 0), in its parent's frame.
    double rotation = 0;  ///< Degrees clockwise about `position`.
    Vec2 scale{1, 1};     ///< A negative one flips.
    double skew = 0;      ///< Degrees.
    bool visible = true;
    bool locked = false;  ///< Keeps off the eraser and the editor, but no other call here.
    double opacity = 1;
    Properties properties;
    std::optional<BodyKind> body;  ///< Default: its parent's.

    bool operator==(const ItemSettings&) const = default;
};

/// What a group has besides. The members are its keys in a `.scene` file.
struct GroupSettings {
    std::optional<std::string> clip;  ///< SVG path data in its own frame. Its items show only inside it.
    FillRule clip_rule = FillRule::nonzero;
    bool isolate = false;  ///< Its items fade as one picture.

    bool operator==(const GroupSettings&) const = default;
};

enum class LayerType : std::uint8_t { surfaces, backdrop, tilemap, terrain };

/// What every layer has. The members are the keys of a layer in a `.scene` file.
struct LayerInfo {
    std::string name;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Vec2 parallax{1, 1};
    Properties properties;
    BodyKind body = BodyKind::none;  ///< Of its items that give none of their own.

    bool operator==(const LayerInfo&) const = default;
};

/// The style cache that a scene asks for. A `Renderer` goes by its `RendererOptions` alone.
struct StyleBudget {
    std::size_t bytes = 0;
    OverBudget over_budget = OverBudget::coarse;

    bool operator==(const StyleBudget&) const = default;
};

/// What an eraser reaches, of the surfaces that are visible and unlocked.
struct EraseOptions {
    std::optional<std::vector<ItemId>> only;  ///< These items, and what they hold. Default: all.
    Vec2 camera_center;                       ///< Layers with parallax are cut where they show from here.
};

/// A stack of layers, with a tree of items on each layer of surfaces. Needs no GL. Bad arguments throw
/// `Error` and change nothing.
class Scene {
public:
    /// One empty layer of surfaces.
    Scene();
    ~Scene();
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;

    /// Opens a `.scene`, SVG, Tiled map or world, LDtk project, elevation raster or `.terrain` file. Throws
    /// if it cannot be read. If only a file that it uses is broken, the scene opens with the gap marked: see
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

    /// The scene's own camera, zoomed so that all of its `frame` shows; or, if it has none, `fit`.
    [[nodiscard]] Camera camera(int width, int height) const;
    /// Shows all visible layers in a picture of that many pixels.
    [[nodiscard]] Camera fit(int width, int height) const;
    /// Where the shots have the camera at `time`; nothing if there are no shots.
    [[nodiscard]] std::optional<Camera> camera_at(double time) const;
    /// The same, zoomed so that all of the scene's `frame` shows in a picture of that many pixels.
    [[nodiscard]] std::optional<Camera> framed_camera_at(double time, int width, int height) const;
    /// Seconds up to the last shot or, without one after 0, up to the last key.
    [[nodiscard]] double duration() const;

    [[nodiscard]] StyleBudget style_budget() const;
    [[nodiscard]] Properties properties() const;
    /// Whether its edges are smooth, unless a `View` says otherwise.
    [[nodiscard]] bool antialias() const;
    void set_antialias(bool smooth);
    /// Whether vector finishes stay sharp when magnified. A `View` may override it.
    [[nodiscard]] bool sharp() const;
    void set_sharp(bool sharp);

    [[nodiscard]] std::size_t layer_count() const;
    [[nodiscard]] std::optional<std::size_t> find_layer(std::string_view name) const;
    /// Whether a layer, or a layer inside a map, has this name.
    [[nodiscard]] bool has_layer(std::string_view name) const;
    [[nodiscard]] LayerInfo layer(std::size_t layer) const;
    [[nodiscard]] LayerType layer_type(std::size_t layer) const;
    void set_layer(std::size_t layer, const LayerInfo& info);
    /// Adds an empty layer of surfaces, which then has that index.
    void insert_layer(std::size_t layer, const LayerInfo& info = {});
    void remove_layer(std::size_t layer);
    /// Afterwards the layer is at `to`.
    void move_layer(std::size_t from, std::size_t to);

    [[nodiscard]] std::optional<ItemId> find_item(std::string_view id) const;
    /// All that have this `name`, at any depth and hidden or not: back to front, and a group before its
    /// items. Both look at every item, but not inside instances.
    [[nodiscard]] std::vector<ItemId> find_items_named(std::string_view name) const;
    /// All that have this property themselves; with a `value`, only where it is that.
    [[nodiscard]] std::vector<ItemId> find_items_with(std::string_view property,
                                                      const std::optional<PropertyValue>& value = {}) const;
    /// The surfaces, images, texts and instances that show at a point of the world, front to back, with the
    /// layers where parallax has them from `camera_center`. It goes by outlines, trims, letters, clips and
    /// the pixels that are not clear. Locked ones count. `margin`, in world units, reaches past those.
    [[nodiscard]] std::vector<ItemId> items_at(Vec2 point, double margin = 0, Vec2 camera_center = {}) const;
    /// As `items_at`, for those of which any part shows in `area`.
    [[nodiscard]] std::vector<ItemId> items_in(const Box& area, Vec2 camera_center = {}) const;
    /// Whether it is still in the scene. The calls below throw for one that is not.
    [[nodiscard]] bool contains(ItemId item) const;
    /// What is directly on a layer, or in a group, back to front.
    [[nodiscard]] std::vector<ItemId> items(std::size_t layer) const;
    [[nodiscard]] std::vector<ItemId> items(ItemId group) const;
    /// Nothing for an item that is directly on its layer.
    [[nodiscard]] std::optional<ItemId> group_of(ItemId item) const;
    [[nodiscard]] std::size_t layer_of(ItemId item) const;
    [[nodiscard]] ItemType type_of(ItemId item) const;
    /// Of what shows of it, in its layer's units.
    [[nodiscard]] std::optional<Box> bounds(ItemId item) const;
    [[nodiscard]] ItemSettings item(ItemId item) const;
    /// The same, with what its keys make of it at `time`. The calls that go by where items show see time 0.
    [[nodiscard]] ItemSettings item_at(ItemId item, double time) const;
    /// It costs the same however much a group holds. Keys stay, and go on overriding what they animate.
    void set_item(ItemId item, const ItemSettings& settings);
    /// Changes only the `position` of each item, to the one with its index. It is the cheapest way to move.
    void set_positions(std::span<const ItemId> items, std::span<const Vec2> positions);
    void set_position(ItemId item, Vec2 position);
    /// The y of the lower edge of its bounds, in its parent's frame. An instance stands where that edge is
    /// under its own (0, 0), so that it can lean.
    [[nodiscard]] double feet(ItemId item) const;
    /// Restacks each among its siblings: in front of those whose `feet` are no lower than its own, and behind
    /// the rest. The siblings that are not given keep their order; where that is not by their feet, those
    /// that overlap the item decide.
    void sort_by_feet(std::span<const ItemId> items);

    // Any item or layer as a JSON object, with the keys that it has in a `.scene` file of version 2. Paths
    // are relative to the file that was loaded, or else to the working directory. A file that is named and
    // cannot be used is an error. An unknown key is kept, and `warnings` gains one for it.

    /// With a group's `items`.
    [[nodiscard]] std::string item_json(ItemId item) const;
    /// Puts an item of any type on top, with a group's `items`. Ids that are left out are assigned.
    ItemId add_item(std::size_t layer, std::string_view json, std::vector<Diagnostic>* warnings = nullptr);
    ItemId add_item_to_group(ItemId group, std::string_view json,
                             std::vector<Diagnostic>* warnings = nullptr);
    /// Changes the keys that are given, each as a whole. `null` clears one such as `tint`, `name` or `trims`.
    /// Its `type`, and a group's `items`, cannot be changed.
    void change_item(ItemId item, std::string_view json, std::vector<Diagnostic>* warnings = nullptr);
    /// With its `surfaces`, or its cells.
    [[nodiscard]] std::string layer_json(std::size_t layer) const;
    /// Adds a layer of any `type`, with all that it lists, which then has that index.
    void add_layer(std::size_t layer, std::string_view json, std::vector<Diagnostic>* warnings = nullptr);
    /// Changes the keys that are given, each as a whole. `null` gives one its default. Its `type` and its
    /// `surfaces` cannot be changed. Files are read again only if a key that says how to read them changes.
    void change_layer(std::size_t layer, std::string_view json, std::vector<Diagnostic>* warnings = nullptr);

    /// With all that they hold.
    void remove(std::span<const ItemId> items);
    /// Puts a copy of each on top of its siblings, moved by `offset`, and returns them back to front.
    std::vector<ItemId> duplicate(std::span<const ItemId> items, Vec2 offset = {});
    /// Makes a group of them where the frontmost was. Its `id` is assigned if empty. Here and in the next
    /// three, each item stays where it is in its layer's units, pattern and all.
    ItemId group(std::span<const ItemId> items, const std::string& id = {});
    /// Returns the items, which take the group's place. Throws if its clip, or its fading as one, shows.
    std::vector<ItemId> ungroup(ItemId group);
    /// Puts them on top of a group's items, or of a layer's.
    void move_into(std::span<const ItemId> items, ItemId group);
    void move_to_layer(std::span<const ItemId> items, std::size_t layer);
    [[nodiscard]] GroupSettings group_settings(ItemId group) const;
    void set_group_settings(ItemId group, const GroupSettings& settings);
    void restack(std::span<const ItemId> items, Restack how);
    /// Mirrors them within their common bounds. `Axis::x` swaps left and right.
    void flip(std::span<const ItemId> items, Axis axis);
    /// Moves each along `axis` to that edge of their common bounds.
    void align(std::span<const ItemId> items, Axis axis, Edge edge);
    /// Makes the gaps between them equal.
    void distribute(std::span<const ItemId> items, Axis axis);

    /// Its position and rotation are in its parent's frame.
    [[nodiscard]] std::optional<Surface> find_surface(const std::string& id) const;
    /// Puts a surface on top of a layer of surfaces, and returns its id.
    std::string add_surface(std::size_t layer, Surface surface);
    std::string add_surface_to_group(ItemId group, Surface surface);
    /// Changes the surface that has the same id, keeping its place, its shape and its other settings.
    void set_surface(const Surface& surface);
    void remove_surface(const std::string& id);
    /// Cuts `area` out of every surface that is visible and unlocked. Layers with parallax are cut
    /// where they show with the camera at `camera_center`.
    void erase(const Box& area, Vec2 camera_center = {});

    /// As `add_surface`. With a path, the surface needs no size.
    ItemId add_shape(std::size_t layer, Surface surface, const SurfaceShape& shape);
    ItemId add_shape_to_group(ItemId group, Surface surface, const SurfaceShape& shape);
    [[nodiscard]] SurfaceShape shape(ItemId surface) const;
    /// A surface that loses its path gets the size of that path's bounds.
    void set_shape(ItemId surface, const SurfaceShape& shape);
    /// Makes paths of the rectangles, ellipses and texts that are, or are in, `items`. A text gets a new
    /// `ItemId`.
    void convert_to_path(std::span<const ItemId> items);
    /// Those of `items_at` that are surfaces.
    [[nodiscard]] std::vector<ItemId> surfaces_at(Vec2 point, double margin = 0,
                                                  Vec2 camera_center = {}) const;

    /// Makes the first of two or more items the union or the intersection of them all, or takes the others
    /// from it. It becomes a path, with its own style, and the others go. A group counts as the union of its
    /// surfaces. Returns what is kept: nothing if no area is left, and then the first goes too.
    std::optional<ItemId> combine(std::span<const ItemId> items, BooleanOp op);
    /// Paints what a round brush covers on its way through `points`, in the layer's units. The paint merges
    /// with the layer's unlocked surfaces of that style that it overlaps, or else is a new path. Returns the
    /// surface that has it. The id, place and outline of `style` and `shape` do not matter.
    std::optional<ItemId> paint_brush(std::size_t layer, std::span<const Vec2> points, double radius,
                                      Surface style, const SurfaceShape& shape = {});

    /// Puts an image, a text or an instance on top. Its `id` is assigned if empty.
    ItemId add_prop(std::size_t layer, const Prop& prop, const ItemSettings& settings = {});
    ItemId add_prop_to_group(ItemId group, const Prop& prop, const ItemSettings& settings = {});
    [[nodiscard]] Prop prop(ItemId item) const;
    /// It must be of the item's own type.
    void set_prop(ItemId item, const Prop& prop);

    /// Puts what an SVG file draws on top, as a group of ordinary items with the file's top left corner at
    /// (0, 0). If any of it cannot be drawn, `warnings` gains one that says what.
    ItemId import_svg(std::size_t layer, const std::filesystem::path& file,
                      std::vector<Diagnostic>* warnings = nullptr);

    [[nodiscard]] std::vector<std::string> prefabs() const;
    /// Makes a prefab of them, with its (0, 0) at the middle of their lower edge. Returns the instance that
    /// takes their place.
    ItemId make_prefab(std::span<const ItemId> items, const std::string& name);
    /// Adds a prefab of the items of another `.scene` or an SVG, and returns its name.
    std::string link_prefab(const std::filesystem::path& file);
    /// Adds a finish that repeats a prefab, wrapped round `period`; by default the size of its bounds.
    void add_finish(const std::string& name, const std::string& prefab, std::optional<Vec2> period = {});
    /// Returns the group that takes its place, and that no longer follows the prefab.
    ItemId unlink(ItemId instance);
    /// Places instances, evenly spaced and with the lowest in front, and returns them back to front.
    std::vector<ItemId> scatter(std::size_t layer, const Scatter& what);

    // The erasers are in world units. A surface that is cut becomes one path, with its pattern where it was,
    // but a box leaves at most four rectangles of an upright rectangle without trims. One that is covered
    // goes. Images, texts and instances are cut too; an instance by overrides, so that the others stay whole.

    void erase_box(const Box& area, const EraseOptions& options = {});
    /// What SVG path data encloses, by the nonzero rule.
    void erase_path(std::string_view path, const EraseOptions& options = {});
    /// What a round brush covers on its way through `points`.
    void erase_brush(std::span<const Vec2> points, double radius, const EraseOptions& options = {});

private:
    friend struct SceneAccess;
    struct Saving;
    explicit Scene(std::unique_ptr<Document> document);

    std::unique_ptr<Document> document_;
    std::unique_ptr<Saving> saving_;
};

}  // namespace scenery
