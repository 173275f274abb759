#include "renderer/formats/rasters/geo/wkt.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "renderer/formats/rasters/words.h"

namespace scenery {
namespace {

using WktKeywords = std::initializer_list<std::string_view>;

/// `KEYWORD[item, ...]`, or a word, a number or a quoted name, which have no items.
struct WktNode {
    std::string word;  ///< Folded.
    std::optional<double> number;
    std::vector<WktNode> items;

    [[nodiscard]] bool is(WktKeywords keywords) const {
        return !items.empty() && std::ranges::count(keywords, word) > 0;
    }
    [[nodiscard]] const std::string& name() const { return items.front().word; }
    [[nodiscard]] std::optional<double> number_at(std::size_t index) const {
        return index < items.size() ? items[index].number : std::nullopt;
    }

    [[nodiscard]] const WktNode* child(WktKeywords keywords, int skipped = 0) const {
        for (const WktNode& item : items) {
            if (item.is(keywords) && skipped-- == 0) return &item;
        }
        return nullptr;
    }

    [[nodiscard]] const WktNode* descendant(WktKeywords keywords) const {
        for (const WktNode& item : items) {
            if (const WktNode* found = item.is(keywords) ? &item : item.descendant(keywords)) return found;
        }
        return nullptr;
    }
};

class WktParser {
public:
    WktParser(std::string_view text, const std::string& file) : text_(text), file_(file) {}

    /// ESRI lists the vertical system after the horizontal one, with nothing around them.
    WktNode parse() {
        if (text_.size() > max_wkt_bytes)
            fail(fmt::format("it is past the limit of {} KiB", max_wkt_bytes >> 10));
        WktNode root;
        do root.items.push_back(read_node(0));
        while (take(",") || at_ < text_.size());
        return root;
    }

private:
    WktNode read_node(int depth) {
        if (depth > max_wkt_depth) fail(fmt::format("it is nested past the limit of {}", max_wkt_depth));
        WktNode node;
        // A quote within a name is doubled.
        if (take("\"")) {
            do node.word += folded_name(read_until("\""));
            while (expect("\"", "a closing quote") && take("\""));
            return node;
        }
        const std::string_view word = read_until(",[]()\"");
        if (word.empty()) fail_expecting("a keyword, a number or a name");
        node = {folded_name(word), parse_decimal(word)};
        if (!take("[(")) return node;
        do node.items.push_back(read_node(depth + 1));
        while (take(","));
        expect("])", "a comma or a closing bracket");
        return node;
    }

    std::string_view read_until(std::string_view ends) {
        const std::string_view part = text_.substr(at_, text_.find_first_of(ends, at_) - at_);
        at_ += part.size();
        return part;
    }

    bool take(std::string_view any_of) {
        using namespace std::string_view_literals;
        at_ = std::min(text_.find_first_not_of(" \t\r\n\x1a\0"sv, at_), text_.size());
        if (at_ == text_.size() || any_of.find(text_[at_]) == std::string_view::npos) return false;
        ++at_;
        return true;
    }

    bool expect(std::string_view any_of, std::string_view what) {
        if (!take(any_of)) fail_expecting(what);
        return true;
    }

    [[noreturn]] void fail_expecting(std::string_view what) const {
        fail(at_ == text_.size() ? "it is truncated" : fmt::format("expected {}", what));
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(file_, fmt::format("character {}", at_ + 1),
                    fmt::format("the coordinate system cannot be read: {}", cause));
    }

    std::string_view text_;
    const std::string& file_;
    std::size_t at_ = 0;
};

/// That of the node's first axis, or else its own.
std::optional<MapUnit> wkt_unit(const WktNode& node) {
    const WktKeywords keywords = {"unit", "lengthunit", "angleunit"};
    const WktNode* unit = node.child(keywords);
    if (const WktNode* own = node.child({"axis"}); own && own->child(keywords)) unit = own->child(keywords);
    if (!unit) return std::nullopt;
    // A second number is what a decimal comma leaves.
    const std::optional<double> size = unit->number_at(2) ? std::nullopt : unit->number_at(1);
    return MapUnit{size > 0.0 ? size : std::nullopt, unit->name()};
}

double wkt_unit_size(const WktNode& node, double usual) {
    return wkt_unit(node).value_or(MapUnit{}).size.value_or(usual);
}

Ellipsoid wkt_ellipsoid(const WktNode& system) {
    const WktNode* node = system.descendant({"spheroid", "ellipsoid"});
    if (!node || !node->number_at(1)) return {};
    const double inverse_flattening = node->number_at(2).value_or(0);
    return {*node->number_at(1) * wkt_unit_size(*node, 1),
            inverse_flattening > 1 ? 1 / inverse_flattening : 0};
}

/// In metres or radians. `usual_unit` is for a parameter that has none of its own.
std::optional<double> wkt_parameter(const WktNode& owner, WktKeywords names, double usual_unit) {
    for (const WktNode& item : owner.items) {
        if (item.is({"parameter"}) && std::ranges::count(names, item.name()) > 0 && item.number_at(1))
            return *item.number_at(1) * wkt_unit_size(item, usual_unit);
    }
    return std::nullopt;
}

Projection wkt_projection(const WktNode& system, const std::string& method) {
    const auto mentions = [](const std::string& name, WktKeywords parts) {
        return std::ranges::any_of(
            parts, [&](std::string_view part) { return name.find(part) != std::string::npos; });
    };
    if (mentions(method, {"equirectangular", "equidistantcylindrical", "platecarree"}))
        return Projection::equirectangular;
    if (mentions(method, {"pseudomercator", "mercatorauxiliarysphere"})) return Projection::web_mercator;
    if (!method.starts_with("mercator")) return Projection::true_to_scale;
    // Version 1 has no method for the web's Mercator.
    const bool is_web = mentions(system.name(), {"pseudomercator", "webmercator", "googlemaps"});
    return is_web ? Projection::web_mercator : Projection::mercator;
}

MapSystem wkt_projected_system(const WktNode& node) {
    MapSystem system{.unit = wkt_unit(node).value_or(MapUnit{.name = node.name()}),
                     .ellipsoid = wkt_ellipsoid(node)};
    const WktNode* conversion = node.child({"conversion"});
    const WktNode& owner = conversion ? *conversion : node;
    if (const WktNode* method = owner.child({"projection", "method"}))
        system.projection = wkt_projection(node, method->name());

    constexpr double degree = std::numbers::pi / 180;
    const double origin =
        wkt_parameter(owner, {"latitudeoforigin", "latitudeofnaturalorigin"}, degree).value_or(0);
    const auto parallel =
        wkt_parameter(owner, {"standardparallel1", "latitudeof1ststandardparallel"}, degree);
    system.origin_latitude = origin / degree;
    system.standard_parallel =
        parallel.value_or(system.projection == Projection::mercator ? origin : 0) / degree;
    system.scale_factor = wkt_parameter(owner, {"scalefactor", "scalefactoratnaturalorigin"}, 1).value_or(1);
    system.false_northing = wkt_parameter(owner, {"falsenorthing"}, system.unit.size.value_or(1)).value_or(0);
    return system;
}

MapUnit wkt_height_unit(const WktNode& node) {
    MapUnit unit = wkt_unit(node).value_or(MapUnit{.name = node.name()});
    const WktNode* axis = node.child({"axis"});
    const bool is_depth = (axis && axis->items.size() > 1 && axis->items[1].word == "down") ||
                          wkt_parameter(node, {"direction"}, 1) == -1.0;
    if (unit.size && is_depth) unit.size = -*unit.size;
    return unit;
}

}  // namespace

bool looks_like_wkt(std::string_view text) {
    const std::size_t first = text.find_first_of("[(\r\n", text.find_first_not_of(" \t\r\n\xef\xbb\xbf"));
    return first != std::string_view::npos && (text[first] == '[' || text[first] == '(');
}

ReferenceSystem parse_wkt(std::string_view text, const std::string& file) {
    const WktNode root = WktParser(text, file).parse();
    ReferenceSystem system;
    const WktNode* map =
        root.descendant({"projcs", "projcrs", "projectedcrs", "localcs", "engcrs", "engineeringcrs"});
    if (map) {
        system.map = wkt_projected_system(*map);
    } else {
        map = root.descendant({"geogcs", "geogcrs", "geographiccrs", "geodcrs", "geodeticcrs"});
        if (map) {
            system.map = {Projection::geographic, wkt_unit(*map).value_or(MapUnit{.name = map->name()}),
                          wkt_ellipsoid(*map)};
        }
    }
    if (const WktNode* vertical = root.descendant({"vertcs", "vertcrs", "verticalcrs"})) {
        system.heights = wkt_height_unit(*vertical);
    } else if (const WktNode* third = map ? map->child({"axis"}, 2) : nullptr) {
        system.heights = wkt_unit(*third);
    }
    if (!system.map && !system.heights)
        throw Error(file, "", "the text has no projected, geographic or vertical coordinate system");
    return system;
}

}  // namespace scenery
