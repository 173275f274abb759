#pragma once

#include <scenery/types.h>

#include <concepts>
#include <list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/export/simple_polygons.h"
#include "renderer/scene/tiles/cell.h"

namespace scenery {

using TiledValue = std::variant<bool, double, std::string, Ring>;

/// A part of a map, named as in TMX. Both formats are written from these.
struct TiledElement {
    std::string_view tag;  ///< Empty for one that only keeps a place: its children are written instead.
    std::vector<std::pair<std::string_view, TiledValue>> attributes;
    std::list<TiledElement> children;
    std::vector<TileCell> cells;  ///< Of `data` or a `chunk`, row by row.
    int columns = 0;              ///< Of those.

    TiledElement& set(std::string_view name, TiledValue value);
    template <std::same_as<int> Int>
    TiledElement& set(std::string_view name, Int value) {
        return set(name, 1.0 * value);
    }
    /// Returns the new child, which never moves.
    TiledElement& add(std::string_view child_tag) { return children.emplace_back(TiledElement{child_tag}); }
    void add_properties(const Properties& properties);
};

[[nodiscard]] std::string tmx_text(const TiledElement& map);
[[nodiscard]] std::string tmj_text(const TiledElement& map);

}  // namespace scenery
