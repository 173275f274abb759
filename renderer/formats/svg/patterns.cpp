#include "renderer/formats/svg/patterns.h"

#include <algorithm>
#include <glm/common.hpp>

#include "renderer/formats/svg/limits.h"
#include "renderer/formats/svg/structure.h"
#include "renderer/geometry/basic_outlines.h"

namespace scenery::svg {

std::optional<ItemBranch> tiles_of(Reading& reading, const Element& pattern, const Setting& setting,
                                   const Rect& box, const Rect& area) {
    const std::vector<const Element*> chain = reading.chain_from(pattern);
    const auto given = [&](std::string_view name) { return giver_of(chain, name)[name]; };
    const auto holder =
        std::ranges::find_if(chain, [](const Element* each) { return !each->children.empty(); });
    if (holder == chain.end() || reading.is_open(**holder)) return std::nullopt;
    const Reading::Visit visit(reading, **holder);

    const bool in_user_space = given("patternUnits") == "userSpaceOnUse";
    Setting inner{reading.style_in_place(**holder), in_user_space ? setting.viewport : glm::dvec2(1),
                  setting.scale};
    const auto length = [&](std::string_view name, Along along) {
        return inner.length(giver_of(chain, name), name, along).value_or(0);
    };
    Rect tile = Rect::at({length("x", Along::x), length("y", Along::y)},
                         {length("width", Along::x), length("height", Along::y)});
    const Transform to_user = parse_transform(given("patternTransform")).value_or(Transform{});
    const std::optional<Rect> view_box = parse_view_box(given("viewBox"));
    if (!tile.empty() && !in_user_space) tile = onto(box)(tile);
    if (tile.empty() || to_user.is_degenerate() || (view_box && view_box->empty())) return std::nullopt;

    Transform to_tile{tile.min};
    if (given("patternContentUnits") == "objectBoundingBox") to_tile = Transform::of(tile.min, 0, box.size());
    if (view_box) to_tile = fitting(*view_box, tile, given("preserveAspectRatio"));
    inner.viewport = view_box ? view_box->size() : setting.viewport;
    ItemBranch first = group_of(children_of(reading, **holder, inner));
    if (first.items.empty()) return std::nullopt;
    place(first, to_tile);
    clip(first, {rectangle_outline(tile)});

    constexpr double rounding = 1e-6;
    const Rect reached = (to_user * onto(tile)).inverse()(area);
    const glm::dvec2 start = glm::floor(reached.min + rounding);
    const glm::dvec2 counts = glm::max(glm::ceil(reached.max - rounding) - start, 1.0);
    std::size_t items = 0;
    for_each_in_branch(first, [&](const Item& /*item*/) { ++items; });
    const double in_all = counts.x * counts.y * static_cast<double>(items);
    if (!(in_all <= max_pattern_items)) {
        reading.omissions.note(pattern, "patterns of too many tiles");
        return std::nullopt;
    }
    reading.spend(static_cast<std::size_t>(in_all) * element_work, pattern);
    Branches tiles;
    for (int row = 0; row < counts.y; ++row) {
        for (int column = 0; column < counts.x; ++column)
            place(tiles.emplace_back(first),
                  to_user * Transform{(start + glm::dvec2(column, row)) * tile.size()});
    }
    return as_one(std::move(tiles));
}

}  // namespace scenery::svg
