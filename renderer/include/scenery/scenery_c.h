/* Scenery for C99, and for any language that can call C. The C++ headers beside this one have the full
 * contract of each call.
 *
 * - A call that can fail returns a status. If it is not SCENERY_OK, the call has changed nothing and set no
 *   output, and scenery_last_error says why. No exception comes through.
 * - Handles are numbers, and 0 is none. One that is stale or of another kind is an error, as is a null
 * pointer where the contract allows none.
 * - What comes back through a pointer to a pointer is yours, with all that it points to, until you give it to
 *   scenery_free. Nothing else ends it, and even an empty list is not null.
 * - Text is UTF-8, and text that comes back is never null. Places are world units: x right, y down.
 * - Use a scene on one thread at a time, and a renderer on the thread where its GL context is current.
 * - These structs never change. What is new comes as new calls, or as new keys in JSON.
 */
#ifndef SCENERY_C_H
#define SCENERY_C_H

/* NOLINTBEGIN(modernize-*,performance-enum-size,readability-identifier-naming): this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Handles, errors and values ---- */

typedef uint32_t SceneryScene;
typedef uint32_t SceneryRenderer;
typedef uint32_t SceneryBuffer;
/* Of one scene, until the item is removed. */
typedef uint64_t SceneryItem;

typedef enum SceneryStatus {
    SCENERY_OK,
    SCENERY_NOT_FOUND, /* A search had no answer. */
    SCENERY_BAD_HANDLE,
    SCENERY_BAD_ARGUMENT, /* A null pointer, or a number that is none of its choices. */
    SCENERY_FAILED,       /* A file or a value was refused, or the job could not be done. */
    SCENERY_OUT_OF_MEMORY
} SceneryStatus;

typedef struct SceneryVec2 {
    double x, y;
} SceneryVec2;

typedef struct SceneryBox {
    double x, y, width, height;
} SceneryBox;

typedef struct SceneryPoints {
    const SceneryVec2* points;
    size_t count;
} SceneryPoints;

typedef enum SceneryValueType { SCENERY_BOOLEAN, SCENERY_NUMBER, SCENERY_TEXT } SceneryValueType;

typedef struct SceneryProperty {
    const char* name;
    SceneryValueType type;
    double number; /* 1 or 0 for a boolean. */
    const char* text;
} SceneryProperty;

/* A class's members are "name.member". A list is "name[0]", "name[1]" and so on, with its length in "name[]".
 */
typedef struct SceneryProperties {
    const SceneryProperty* list;
    size_t count;
} SceneryProperties;

typedef struct SceneryDiagnostic {
    bool is_error; /* Or else a warning. */
    const char* file;
    const char* location;
    const char* message;
    const char* text; /* All of it, as one line. */
} SceneryDiagnostic;

/* Such as "1.0.0". */
const char* scenery_version(void);
/* This header without what the preprocessor takes, for LuaJIT's ffi.cdef and the like. */
const char* scenery_declarations(void);
/* The file, the place and the cause of this thread's latest failure, until its next. */
const char* scenery_last_error(void);
/* Takes null too. */
SceneryStatus scenery_free(const void* result);
/* Null if there is none. */
const SceneryProperty* scenery_find_property(SceneryProperties properties, const char* name);

/* ---- Scenes and their files ---- */

/* The game's own way to its files. See FileReader in files.h for the names and the threads. */
typedef struct SceneryFileReader {
    void* user;
    /* Adds the file's bytes to `out`, in any number of parts. False if there is no such file. */
    bool (*read)(void* user, const char* name, SceneryBuffer out);
    /* Adds each bare name in the folder to `out`, as a part of its own. May be null. */
    void (*list)(void* user, const char* folder, SceneryBuffer out);
} SceneryFileReader;

/* A buffer lasts until its callback returns. */
SceneryStatus scenery_buffer_add(SceneryBuffer buffer, const void* bytes, size_t size);

typedef struct SceneryReloaded {
    bool changed;     /* Ask for bodies and map objects again. */
    bool whole_scene; /* Every item's handle is stale, and all edits are gone. */
    const SceneryDiagnostic* problems;
    size_t problem_count;
} SceneryReloaded;

/* With a null `reader`, files come from the disk. A new scene has one empty layer of surfaces. */
SceneryStatus scenery_scene_create(const SceneryFileReader* reader, SceneryScene* scene);
SceneryStatus scenery_scene_load(const char* file, const SceneryFileReader* reader, SceneryScene* scene);
SceneryStatus scenery_scene_destroy(SceneryScene scene);
SceneryStatus scenery_scene_save(SceneryScene scene, const char* file);
/* Those of its files, and the unknown keys in the latest call that took JSON. */
SceneryStatus scenery_scene_diagnostics(SceneryScene scene, const SceneryDiagnostic** list, size_t* count);
SceneryStatus scenery_scene_properties(SceneryScene scene, const SceneryProperties** properties);
/* Reads again the files that have changed. A broken one keeps its last good content. `what` may be null. */
SceneryStatus scenery_scene_reload(SceneryScene scene, const SceneryReloaded** what);
/* Whether reloading takes in the scene's own file too, as it does by default. Call it straight after loading.
 */
SceneryStatus scenery_scene_watch(SceneryScene scene, bool scene_file);
/* The next reload reads this file again. With a reader, nothing else makes it. */
SceneryStatus scenery_scene_mark_changed(SceneryScene scene, const char* file);

/* ---- Layers. They count from the back, and JSON has the keys of a .scene file. ---- */

typedef enum SceneryLayerType {
    SCENERY_LAYER_SURFACES,
    SCENERY_LAYER_BACKDROP,
    SCENERY_LAYER_TILEMAP,
    SCENERY_LAYER_TERRAIN
} SceneryLayerType;

typedef struct SceneryLayerInfo {
    const char* name;
    SceneryLayerType type;
    bool visible;
    double opacity;
    SceneryVec2 parallax;
    SceneryProperties properties;
} SceneryLayerInfo;

SceneryStatus scenery_layer_count(SceneryScene scene, size_t* count);
SceneryStatus scenery_find_layer(SceneryScene scene, const char* name, size_t* layer);
SceneryStatus scenery_layer_info(SceneryScene scene, size_t layer, const SceneryLayerInfo** info);
SceneryStatus scenery_layer_json(SceneryScene scene, size_t layer, const char** json);
/* It then has that index. */
SceneryStatus scenery_add_layer(SceneryScene scene, size_t layer, const char* json);
/* Changes the keys that are given. */
SceneryStatus scenery_change_layer(SceneryScene scene, size_t layer, const char* json);
SceneryStatus scenery_move_layer(SceneryScene scene, size_t from, size_t to);
SceneryStatus scenery_remove_layer(SceneryScene scene, size_t layer);
/* In metres, under a point of the world. Not found off the ground, or in a hole. */
SceneryStatus scenery_terrain_height(SceneryScene scene, size_t layer, SceneryVec2 point, double* height);

/* ---- Finding items ---- */

typedef enum SceneryItemType {
    SCENERY_ITEM_SURFACE,
    SCENERY_ITEM_GROUP,
    SCENERY_ITEM_IMAGE,
    SCENERY_ITEM_TEXT,
    SCENERY_ITEM_INSTANCE
} SceneryItemType;

typedef struct SceneryItemInfo {
    const char* id;
    const char* name;
    SceneryItemType type;
    size_t layer;
    SceneryItem group;    /* 0 if it is directly on its layer. */
    SceneryVec2 position; /* In its parent's frame, as is `feet`. */
    double rotation;      /* Degrees clockwise. */
    SceneryVec2 scale;
    bool visible;
    double opacity;
    SceneryBox bounds; /* In its layer's units; all 0 if nothing of it shows. */
    double feet;
    SceneryProperties properties;
} SceneryItemInfo;

/* False for any handle that is stale. */
bool scenery_has_item(SceneryScene scene, SceneryItem item);
SceneryStatus scenery_item_info(SceneryScene scene, SceneryItem item, const SceneryItemInfo** info);
SceneryStatus scenery_item_json(SceneryScene scene, SceneryItem item, const char** json);
SceneryStatus scenery_find_item(SceneryScene scene, const char* id, SceneryItem* item);

/* These four are back to front. */
SceneryStatus scenery_layer_items(SceneryScene scene, size_t layer, const SceneryItem** items, size_t* count);
SceneryStatus scenery_group_items(SceneryScene scene, SceneryItem group, const SceneryItem** items,
                                  size_t* count);
SceneryStatus scenery_find_items_named(SceneryScene scene, const char* name, const SceneryItem** items,
                                       size_t* count);
/* With a null `value`, all that have the property. Otherwise it is JSON: true, 3 or "gold" in its quotes. */
SceneryStatus scenery_find_items_with(SceneryScene scene, const char* property, const char* value,
                                      const SceneryItem** items, size_t* count);

/* What shows there, front to back, with the layers where parallax has them from `camera`. */
SceneryStatus scenery_items_at(SceneryScene scene, SceneryVec2 point, double margin, SceneryVec2 camera,
                               const SceneryItem** items, size_t* count);
SceneryStatus scenery_items_in(SceneryScene scene, SceneryBox area, SceneryVec2 camera,
                               const SceneryItem** items, size_t* count);

/* ---- Changing items. An output that names what was made may be null. ---- */

typedef enum SceneryRestack {
    SCENERY_RAISE,
    SCENERY_LOWER,
    SCENERY_TO_FRONT,
    SCENERY_TO_BACK
} SceneryRestack;

typedef enum SceneryBooleanOp { SCENERY_UNITE, SCENERY_SUBTRACT, SCENERY_INTERSECT } SceneryBooleanOp;

typedef struct SceneryEraseOptions {
    const SceneryItem* only; /* These items, and what they hold. Null for all. */
    size_t only_count;
    SceneryVec2 camera; /* Layers with parallax are cut where they show from here. */
} SceneryEraseOptions;

/* An item of any type, on top. */
SceneryStatus scenery_add_item(SceneryScene scene, size_t layer, const char* json, SceneryItem* item);
SceneryStatus scenery_add_item_to_group(SceneryScene scene, SceneryItem group, const char* json,
                                        SceneryItem* item);
/* Changes the keys that are given. */
SceneryStatus scenery_change_item(SceneryScene scene, SceneryItem item, const char* json);
/* The cheapest ways to move. */
SceneryStatus scenery_set_position(SceneryScene scene, SceneryItem item, SceneryVec2 position);
SceneryStatus scenery_set_positions(SceneryScene scene, const SceneryItem* items,
                                    const SceneryVec2* positions, size_t count);
SceneryStatus scenery_remove_items(SceneryScene scene, const SceneryItem* items, size_t count);
SceneryStatus scenery_duplicate_item(SceneryScene scene, SceneryItem item, SceneryVec2 offset,
                                     SceneryItem* copy);
SceneryStatus scenery_group(SceneryScene scene, const SceneryItem* items, size_t count, SceneryItem* group);
SceneryStatus scenery_ungroup(SceneryScene scene, SceneryItem group);
SceneryStatus scenery_move_to_layer(SceneryScene scene, const SceneryItem* items, size_t count, size_t layer);
SceneryStatus scenery_move_to_group(SceneryScene scene, const SceneryItem* items, size_t count,
                                    SceneryItem group);
/* `how` is a SceneryRestack. */
SceneryStatus scenery_restack(SceneryScene scene, const SceneryItem* items, size_t count, int how);
/* Puts each among its siblings by the y of its feet. */
SceneryStatus scenery_sort_by_feet(SceneryScene scene, const SceneryItem* items, size_t count);
/* `op` is a SceneryBooleanOp. The first item takes the result, and `kept` is 0 if no area is left. */
SceneryStatus scenery_combine(SceneryScene scene, const SceneryItem* items, size_t count, int op,
                              SceneryItem* kept);
/* Makes a prefab of the items of another .scene, or of an SVG. */
SceneryStatus scenery_link_prefab(SceneryScene scene, const char* file, const char** name);

/* `options` may be null. */
SceneryStatus scenery_erase_box(SceneryScene scene, SceneryBox area, const SceneryEraseOptions* options);
/* What SVG path data encloses. */
SceneryStatus scenery_erase_path(SceneryScene scene, const char* path, const SceneryEraseOptions* options);
/* What a round brush covers on its way through the points. */
SceneryStatus scenery_erase_brush(SceneryScene scene, const SceneryVec2* points, size_t count, double radius,
                                  const SceneryEraseOptions* options);

/* ---- Bodies. See colliders.h for each member. ---- */

typedef enum SceneryBodyShape {
    SCENERY_SHAPE_BOX,
    SCENERY_SHAPE_ELLIPSE,
    SCENERY_SHAPE_POLYGON,
    SCENERY_SHAPE_POLYLINE,
    SCENERY_SHAPE_POINT,
    SCENERY_SHAPE_CHAIN
} SceneryBodyShape;

typedef enum SceneryBodyKind { SCENERY_SOLID = 1, SCENERY_ONE_WAY, SCENERY_SENSOR } SceneryBodyKind;

typedef struct SceneryBody {
    SceneryBodyShape shape;
    SceneryBodyKind kind;
    SceneryVec2 position; /* A point; or the top left corner of a box, or of the box round an ellipse. */
    SceneryVec2 size;
    double rotation;           /* Degrees clockwise about `position`. */
    const SceneryVec2* points; /* Of a polygon, a polyline or a chain. */
    size_t point_count;
    const SceneryPoints* holes;
    size_t hole_count;
    SceneryVec2 before, after; /* A chain's ghost points. */

    size_t layer;
    SceneryItem item; /* 0 for a map's. */
    const char* id;
    const char* part;
    const char* name;
    const char* type;
    const char* map_layer;
    const char* map_layer_type;
    SceneryProperties properties;
} SceneryBody;

/* All 0 is the default. */
typedef struct SceneryBodyOptions {
    bool convex;
    bool chains;
    const char* const* objects; /* Names of the maps' object layers. */
    size_t object_count;
    const SceneryBox* area;
    double tolerance;
} SceneryBodyOptions;

/* `options` may be null. */
SceneryStatus scenery_bodies(SceneryScene scene, const SceneryBodyOptions* options,
                             const SceneryBody** bodies, size_t* count);

/* ---- Maps. See maps.h for each member. ---- */

/* A layer has one map, with the index 0, unless it shows a Tiled world or an LDtk project. */
typedef struct SceneryMap {
    size_t layer, index;
} SceneryMap;

typedef struct SceneryCell {
    int x, y;
} SceneryCell;

typedef enum SceneryMapLayerKind {
    SCENERY_MAP_TILES,
    SCENERY_MAP_OBJECTS,
    SCENERY_MAP_IMAGE,
    SCENERY_MAP_INT_GRID,
    SCENERY_MAP_PLACED_TILES
} SceneryMapLayerKind;

typedef struct SceneryMapLayer {
    const char* name;
    const char* path; /* With its groups, such as "house/roof". */
    SceneryMapLayerKind kind;
    const char* type;
    SceneryProperties properties;
    bool visible;
    double opacity;
    SceneryVec2 parallax;
} SceneryMapLayer;

typedef struct SceneryMapInfo {
    const char* name;
    const char* type;
    SceneryProperties properties;
    SceneryBox bounds;
    int columns, rows;
    SceneryVec2 cell_size;
    const SceneryMapLayer* layers; /* Back to front. A `map_layer` is an index of these. */
    size_t layer_count;
} SceneryMapInfo;

typedef enum SceneryObjectKind {
    SCENERY_OBJECT_RECTANGLE,
    SCENERY_OBJECT_ELLIPSE,
    SCENERY_OBJECT_POLYGON,
    SCENERY_OBJECT_POLYLINE,
    SCENERY_OBJECT_POINT,
    SCENERY_OBJECT_TEXT,
    SCENERY_OBJECT_TILE,
    SCENERY_OBJECT_ENTITY
} SceneryObjectKind;

typedef struct SceneryMapObject {
    const char* id;
    const char* name;
    const char* type;
    SceneryProperties properties;
    SceneryObjectKind kind;
    size_t map_layer;
    bool visible;
    SceneryVec2 position;
    SceneryVec2 size;
    double rotation;
    SceneryBox bounds;
    const SceneryVec2* points;
    size_t point_count;
    const char* text;
    uint32_t tile;
} SceneryMapObject;

typedef struct SceneryTileInfo {
    const char* type;
    SceneryProperties properties;
} SceneryTileInfo;

/* A tile is 0 for none, or the map's own number for it, with Tiled's flags in its top bits. */
typedef struct SceneryTileChange {
    size_t map_layer;
    SceneryCell cell;
    uint32_t tile;
} SceneryTileChange;

SceneryStatus scenery_map_count(SceneryScene scene, size_t layer, size_t* count);
SceneryStatus scenery_map_at(SceneryScene scene, size_t layer, SceneryVec2 point, SceneryMap* map);
SceneryStatus scenery_map_info(SceneryScene scene, SceneryMap map, const SceneryMapInfo** info);
SceneryStatus scenery_find_map_layer(SceneryScene scene, SceneryMap map, const char* name, size_t* map_layer);
/* Tiled's objects, or LDtk's entities. */
SceneryStatus scenery_map_objects(SceneryScene scene, SceneryMap map, const SceneryMapObject** objects,
                                  size_t* count);
SceneryStatus scenery_world_to_cell(SceneryScene scene, SceneryMap map, size_t map_layer, SceneryVec2 point,
                                    SceneryCell* cell);
SceneryStatus scenery_cell_to_world(SceneryScene scene, SceneryMap map, size_t map_layer, SceneryCell cell,
                                    SceneryVec2* middle);
SceneryStatus scenery_get_tile(SceneryScene scene, SceneryMap map, size_t map_layer, SceneryCell cell,
                               uint32_t* tile);
SceneryStatus scenery_tile_info(SceneryScene scene, SceneryMap map, uint32_t tile,
                                const SceneryTileInfo** info);
/* A Tiled map changes in memory only. */
SceneryStatus scenery_set_tile(SceneryScene scene, SceneryMap map, size_t map_layer, SceneryCell cell,
                               uint32_t tile);
SceneryStatus scenery_set_tiles(SceneryScene scene, SceneryMap map, const SceneryTileChange* changes,
                                size_t count);
/* Where a Tiled map now differs from its file. */
SceneryStatus scenery_changed_tiles(SceneryScene scene, SceneryMap map, const SceneryTileChange** changes,
                                    size_t* count);

/* ---- Views and drawing. See view.h and renderer.h for each member. ---- */

/* A place in the drawing order where the game draws something of its own: just behind `layer`, unless the
 * rest puts it inside. */
typedef struct ScenerySplit {
    size_t layer;
    const char* map_layer; /* Just behind this layer of that map. May be null. */
    bool has_feet;         /* In front of the items, or that map layer's tiles, whose feet are at most: */
    double feet;
} ScenerySplit;

/* Start from scenery_scene_view. */
typedef struct SceneryView {
    SceneryVec2 center; /* Of the camera. */
    double zoom;        /* Pixels a world unit. */
    int width, height;  /* Framebuffer pixels. */
    double time;        /* Seconds. */
    size_t first_layer, end_layer;
    const ScenerySplit* splits; /* Back to front. The view is drawn in one more part than these. */
    size_t split_count;
    const char* const* hidden_layers;
    size_t hidden_layer_count;
    bool clear; /* Fills the picture with the scene's colour first. */
    bool use_depth;
    bool parallax;
    int target_x, target_y; /* Of its bottom left corner, as in glViewport. */
} SceneryView;

/* All of the layers, through the scene's own camera or else one that shows all. */
SceneryStatus scenery_scene_view(SceneryScene scene, int width, int height, SceneryView* view);
/* Moves the camera to where the scene's shots have it at the view's `time`, with all of the scene's frame in
 * the view's size. Not found if there are none. */
SceneryStatus scenery_follow_shots(SceneryScene scene, SceneryView* view);
/* Pixels count from the view's top left corner. With a null `parallax`, the point is the world's. */
SceneryStatus scenery_screen_to_world(const SceneryView* view, SceneryVec2 pixel, const SceneryVec2* parallax,
                                      SceneryVec2* point);
SceneryStatus scenery_world_to_screen(const SceneryView* view, SceneryVec2 point, const SceneryVec2* parallax,
                                      SceneryVec2* pixel);

typedef void (*SceneryGlFunction)(void);
/* Such as glfwGetProcAddress or eglGetProcAddress. */
typedef SceneryGlFunction (*SceneryGlLoader)(const char* name);

/* Hard caps, in bytes. Start from scenery_renderer_defaults. */
typedef struct SceneryRendererOptions {
    size_t styles_budget, images_budget, tiles_budget, terrain_budget, meshes_budget, pictures_budget;
    bool coarse_over_budget;
    bool split_quads;
} SceneryRendererOptions;

typedef enum SceneryPacing { SCENERY_NEVER_WAIT, SCENERY_LOCKSTEP, SCENERY_UNTIL_SETTLED } SceneryPacing;
typedef enum SceneryProgress { SCENERY_SETTLED, SCENERY_WORKING, SCENERY_RETRYING } SceneryProgress;

SceneryStatus scenery_renderer_defaults(SceneryRendererOptions* options);
/* Needs OpenGL 3.3. `options` may be null. Each call on it leaves the GL state as it found it. */
SceneryStatus scenery_renderer_create(SceneryGlLoader loader, const SceneryRendererOptions* options,
                                      SceneryRenderer* renderer);
SceneryStatus scenery_renderer_destroy(SceneryRenderer renderer);
SceneryStatus scenery_renderer_set_options(SceneryRenderer renderer, const SceneryRendererOptions* options);
/* Has the driver compile now what would stall the first frames. */
SceneryStatus scenery_renderer_warm_up(SceneryRenderer renderer);
/* Frees every texture and mesh, as on closing a level. */
SceneryStatus scenery_renderer_release(SceneryRenderer renderer);
/* Starts a frame, with all of its views. `pacing` is a SceneryPacing. */
SceneryStatus scenery_prepare(SceneryRenderer renderer, SceneryScene scene, const SceneryView* views,
                              size_t count, int pacing);
/* Into the bound framebuffer, with premultiplied alpha. The parts of all the views count on from 0. */
SceneryStatus scenery_draw(SceneryRenderer renderer, size_t part);
SceneryStatus scenery_renderer_progress(SceneryRenderer renderer, SceneryProgress* progress);
/* Such as "builds" or "tiles.hits". */
SceneryStatus scenery_renderer_counter(SceneryRenderer renderer, const char* name, uint64_t* value);
/* What went wrong while building or paging, since the last call. */
SceneryStatus scenery_renderer_diagnostics(SceneryRenderer renderer, const SceneryDiagnostic** list,
                                           size_t* count);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,performance-enum-size,readability-identifier-naming) */

#endif
