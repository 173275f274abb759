#pragma once

#include <filesystem>
#include <map>

#include "renderer/formats/json_node.h"
#include "renderer/formats/ldtk/pictures.h"

namespace scenery {

struct LdtkTileset {
    std::string name;
    TileImageRef image;  ///< Null if it is broken, or there is none.
    Fault fault;
    bool built_in = false;  ///< LDtk's own icons, which are not part of a project.
    int tile_size = 1;
};

struct LdtkValue {
    Color color = white;
    MetadataRef metadata;
};

struct LdtkLayer {
    glm::dvec2 parallax{0};  ///< LDtk's factor: 0 for none.
    bool parallax_scaling = true;
    glm::dvec2 tile_pivot{0};
    std::map<std::int64_t, LdtkValue> values;
};

enum class EntityFit : std::uint8_t { cover, fit_inside, repeat, stretch, cropped, uncropped, nine_slice };

struct LdtkEntity {
    EntityFit fit = EntityFit::fit_inside;
    bool ellipse = false;
    double opacity = 1;
    Rect borders;  ///< Of a nine-slice: left and top in `min`, right and bottom in `max`.
};

/// A project's `defs`, by uid.
struct LdtkDefinitions {
    std::map<std::int64_t, LdtkTileset> tilesets;
    std::map<std::int64_t, LdtkLayer> layers;
    std::map<std::int64_t, LdtkEntity> entities;
};

[[nodiscard]] LdtkDefinitions read_ldtk_definitions(const JsonNode& defs,
                                                    const std::filesystem::path& project, MapBuilder& builder,
                                                    PicturePlacer& placer);

// LDtk leaves out, or writes as null, what a project's version or settings do not need.

[[nodiscard]] double ldtk_number(const JsonNode& node);
[[nodiscard]] double ldtk_number(const JsonNode& object, std::string_view name, double absent);
[[nodiscard]] glm::dvec2 ldtk_pair(const JsonNode& object, std::string_view x, std::string_view y,
                                   double absent = 0);
[[nodiscard]] glm::dvec2 ldtk_point(const JsonNode& array);
[[nodiscard]] std::string_view ldtk_text(const JsonNode& object, std::string_view name);
[[nodiscard]] std::vector<JsonNode> ldtk_list(const JsonNode& object, std::string_view name);
[[nodiscard]] std::int64_t ldtk_uid(const JsonNode& node);
[[nodiscard]] std::filesystem::path ldtk_path(const JsonNode& node, const std::filesystem::path& project,
                                              MapBuilder& builder);

}  // namespace scenery
