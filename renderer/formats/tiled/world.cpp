#include "renderer/formats/tiled/world.h"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "renderer/formats/files.h"
#include "renderer/formats/pattern.h"
#include "renderer/formats/tiled/tiled_map.h"
#include "renderer/formats/tiled/tilesets.h"

namespace scenery {
namespace {

/// Of the marker for a map that cannot be read, when the world gives no size either.
constexpr double unknown_map_side = 256;

class WorldReader {
public:
    WorldReader(const std::filesystem::path& file, MapBuilder& builder)
        : file_(file), builder_(builder), files_(builder.cache().files) {}

    std::vector<MapWorld::Place> read(const TiledNode& root) {
        if (!root.json()) root.fail("expected a Tiled world, which is JSON");
        if (!root.has("maps") && !root.has("patterns")) root.fail(R"(expected "maps" or "patterns")");
        for (const TiledNode& map : root.children(nullptr, "maps")) {
            const glm::dvec2 size(map.number("width", 0, 0), map.number("height", 0, 0));
            add(locate_file(map, "fileName", builder_), map.pair("x", "y"), size, map);
        }
        const std::vector<TiledNode> patterns = root.children(nullptr, "patterns");
        constexpr std::size_t most_patterns = 100;
        if (patterns.size() > most_patterns)
            root.fail(fmt::format("more than the limit of {} patterns", most_patterns));
        for (const TiledNode& pattern : patterns) add_matches(pattern);
        if (places_.empty()) builder_.warn(root.diagnostic("the world has no maps"));
        return std::move(places_);
    }

private:
    void add(const std::filesystem::path& map, glm::dvec2 corner, glm::dvec2 size, const TiledNode& node) {
        if (places_.size() == max_world_maps)
            node.fail(fmt::format("more than the limit of {} maps", max_world_maps));
        if (std::max(std::abs(corner.x), std::abs(corner.y)) > max_map_coordinate) {
            node.fail(fmt::format("{} is past the limit of {} pixels from the origin",
                                  map.filename().string(), max_map_coordinate));
        }
        places_.push_back({map, Rect::at(corner, size.x > 0 && size.y > 0 ? size : measured(map))});
    }

    /// What is wrong with the map is said when it is read whole.
    glm::dvec2 measured(const std::filesystem::path& map) {
        const auto [known, is_new] = sizes_.try_emplace(map, unknown_map_side);
        if (!is_new) return known->second;
        try {
            const TiledFile file(files_.read_ordinary(map), map);
            known->second = tiled_map_size(file.root("map")).value_or(known->second);
        } catch (const Error&) {
            return known->second;
        }
        return known->second;
    }

    /// The folder's files that `node` matches, each with the two numbers in its name.
    [[nodiscard]] std::vector<std::pair<std::filesystem::path, glm::dvec2>> matches(const TiledNode& node) {
        const JsonNode expression = (*node.json())["regexp"];
        const std::string_view text = expression.string();
        const std::filesystem::path folder = files_.folder_of(file_);
        builder_.watch(folder);
        std::vector<std::pair<std::filesystem::path, glm::dvec2>> found;
        try {
            if (!files_.can_list()) throw Error("", "", "the game's reader does not list folders");
            const Pattern pattern(text);
            if (pattern.group_count() != 2) throw Error("", "", "it needs two groups, for x and y");
            for (const std::filesystem::path& entry : files_.list(folder)) {
                const std::string name = entry.filename().string();
                const auto groups = pattern.match(name);
                // A pattern with no end to it also matches backups, and pictures of the maps.
                if (!groups || !has_extension(entry, {".tmx", ".tmj", ".json", ".xml"})) continue;
                const auto x = parse_tiled_number(groups->front());
                const auto y = parse_tiled_number(groups->back());
                if (!x || !y)
                    throw Error("", "",
                                fmt::format("its groups hold no numbers in {}", quoted_briefly(name)));
                found.emplace_back(entry, glm::dvec2(*x, *y));
            }
        } catch (const Error& error) {
            expression.fail(
                fmt::format("the pattern {} cannot be used: {}", quoted_briefly(text), error.what()));
        }
        if (found.empty())
            builder_.warn(
                node.diagnostic(fmt::format("no map in the folder matches {}", quoted_briefly(text))));
        return found;
    }

    void add_matches(const TiledNode& node) {
        const glm::dvec2 step = node.pair("multiplierX", "multiplierY", {1, 1});
        const glm::dvec2 offset = node.pair("offsetX", "offsetY");
        // With a step of 1 the names hold pixels, and say nothing of size.
        const auto usual = [](double length) { return std::abs(length) > 1 ? std::abs(length) : 0; };
        const glm::dvec2 size(node.number("mapWidth", usual(step.x), 0),
                              node.number("mapHeight", usual(step.y), 0));
        for (const auto& [map, numbers] : matches(node)) add(map, numbers * step + offset, size, node);
    }

    const std::filesystem::path& file_;
    MapBuilder& builder_;
    const FileSource& files_;
    std::vector<MapWorld::Place> places_;
    std::map<std::filesystem::path, glm::dvec2> sizes_;
};

}  // namespace

std::vector<MapWorld::Place> read_tiled_world(const std::filesystem::path& file, MapBuilder& builder) {
    const TiledFile world(builder.read(file), file);
    return WorldReader(file, builder).read(world.root("world"));
}

}  // namespace scenery
