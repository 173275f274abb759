#include "renderer/formats/ldtk/ldtk_project.h"

#include "renderer/formats/ldtk/level.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/tiles/limits.h"

namespace scenery {
namespace {

/// What LDtk's own world view leaves between the levels of a linear layout.
constexpr double level_gap = 48;

/// The levels of a world where its layout puts them, the deepest first.
std::vector<LdtkLevel> lay_out_levels(const JsonNode& world) {
    const std::string_view layout = ldtk_text(world, "worldLayout");
    const glm::dvec2 along(layout == "LinearHorizontal" ? 1 : 0, layout == "LinearVertical" ? 1 : 0);
    std::multimap<double, LdtkLevel> by_depth;
    glm::dvec2 next(0);
    for (const JsonNode& node : ldtk_list(world, "levels")) {
        const glm::dvec2 size(node["pxWid"].number(1, max_map_coordinate),
                              node["pxHei"].number(1, max_map_coordinate));
        const glm::dvec2 corner = along == glm::dvec2(0) ? ldtk_pair(node, "worldX", "worldY") : next;
        next += along * (size + level_gap);
        by_depth.emplace(
            ldtk_number(node, "worldDepth", 0),
            LdtkLevel{node, Rect::at(corner, size), {std::string(ldtk_text(node, "identifier"))}});
    }
    std::vector<LdtkLevel> levels;
    levels.reserve(by_depth.size());
    for (auto& [depth, level] : by_depth) levels.push_back(std::move(level));
    return levels;
}

}  // namespace

bool is_ldtk_project(const JsonNode& root) {
    return root.is(JsonType::object) && root.find("defs") && (root.find("levels") || root.find("worlds"));
}

void read_ldtk_project(const JsonNode& root, const std::filesystem::path& file, MapBuilder& builder) {
    TileMap& map = builder.map();
    builder.facts().format = MapFormat::ldtk;
    if (const auto size = root.find("defaultGridSize"))
        map.grid.cell_size = glm::ivec2(static_cast<int>(size->integer(1, max_image_side)));
    if (const auto color = root.find("bgColor")) map.background = color->color();
    PicturePlacer placer(builder);
    LdtkProject project{file, builder, placer, read_ldtk_definitions(root["defs"], file, builder, placer)};

    std::vector<JsonNode> worlds = ldtk_list(root, "worlds");
    if (worlds.empty()) worlds.push_back(root);
    for (const JsonNode& world : worlds) {
        std::vector<LdtkLevel> levels = lay_out_levels(world);
        if (levels.empty()) continue;
        // Each world has coordinates of its own, so a later one is moved to lie below the others.
        const double top = std::ranges::min_element(levels, {}, [](const LdtkLevel& level) {
                               return level.bounds.min.y;
                           })->bounds.min.y;
        const glm::dvec2 shift(0, map.frame ? map.frame->max.y + 4 * level_gap - top : 0);
        for (LdtkLevel& level : levels) {
            level.bounds = level.bounds.moved(shift);
            if (worlds.size() > 1) level.names.emplace(level.names.begin(), ldtk_text(world, "identifier"));
            level.has_neighbours = levels.size() > 1 || worlds.size() > 1;
            include(map.frame, level.bounds);
            read_ldtk_level(level, project);
        }
    }
}

}  // namespace scenery
