#include "renderer/formats/shaping.h"

#include <fmt/core.h>

#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/geometry/limits.h"
#include "renderer/geometry/path_data.h"

namespace scenery {
namespace {

// Each is in the order of its enumeration.
constexpr std::array<std::string_view, 2> box_shape_names{"rectangle", "ellipse"};
constexpr std::array<std::string_view, 2> gradient_type_names{"linear", "radial"};
constexpr std::array<std::string_view, 3> gradient_spread_names{"pad", "reflect", "repeat"};
constexpr std::array<std::string_view, 3> trim_align_names{"center", "inside", "outside"};
constexpr std::array<std::string_view, 3> trim_join_names{"miter", "round", "bevel"};
constexpr std::array<std::string_view, 3> trim_cap_names{"butt", "round", "square"};

double read_enlargement(const JsonNode& node) {
    return node.number(min_scale, max_scale);
}

std::vector<ColorStop> read_stops(const JsonNode& list) {
    std::vector<ColorStop> stops;
    for (const JsonNode node : list.items()) {
        if (!node.is(JsonType::array) || node.items().size() != 2)
            node.fail_expecting(R"([offset, colour], such as [0.5, "#fff"])");
        auto member = node.items().begin();
        const double offset = (*member).number(0, 1);
        stops.push_back({offset, (*++member).color()});
    }
    std::ranges::stable_sort(stops, {}, &ColorStop::offset);
    return stops;
}

ColorGradient read_gradient(const JsonNode& node, ReadContext& context) {
    JsonObject object(node);
    KeyReader read(object, false);
    ColorGradient gradient;
    read.optional("type", gradient.type, one_of<GradientType>(gradient_type_names));
    read.required("from", gradient.from, &JsonNode::point);
    read.required("to", gradient.to, &JsonNode::point);
    read.required("stops", gradient.stops, read_stops);
    read.optional("spread", gradient.spread, one_of<GradientSpread>(gradient_spread_names));
    read.optional("aspect", gradient.aspect, read_enlargement);
    read.optional("focus", gradient.focus, &JsonNode::point);
    read.optional("premultiplied", gradient.premultiplied, &JsonNode::boolean);
    gradient.unknown = context.unknown_keys(object);
    return gradient;
}

TrimBand read_trim(const JsonNode& node, ReadContext& context, std::span<const OwnFinish> finishes) {
    JsonObject object(node);
    KeyReader read(object, false);
    TrimBand trim;
    trim.finish = read_finish_name(object["finish"], finishes);
    read.optional("tint", trim.tint, &JsonNode::color);
    trim.width = object["width"].number(0, max_coordinate);
    if (trim.width == 0) object["width"].fail_expecting("a width above 0");
    read.optional("align", trim.align, one_of<TrimAlign>(trim_align_names));
    read.optional("facing", trim.facing, [](const JsonNode& facing) {
        std::array<double, 2> degrees{};
        facing.numbers(degrees, "[from, to], in degrees clockwise from up");
        return glm::dvec2(degrees[0], degrees[1]);
    });
    read.optional("follow", trim.follow, &JsonNode::boolean);
    read.optional("join", trim.join, one_of<TrimJoin>(trim_join_names));
    read.optional("cap", trim.cap, one_of<TrimCap>(trim_cap_names));
    read.optional("pattern_scale", trim.pattern_scale, read_enlargement);
    read.optional("miter_limit", trim.miter_limit,
                  [](const JsonNode& limit) { return limit.number(1, max_miter_limit); });
    if (const auto dashes = read.find("dashes")) {
        for (const JsonNode length : dashes->items()) trim.dashes.push_back(length.number(0, max_coordinate));
    }
    read.optional("dash_offset", trim.dash_offset, read_number);
    if (const auto gradient = read.find("gradient")) trim.gradient = read_gradient(*gradient, context);
    trim.unknown = context.unknown_keys(object);
    return trim;
}

void write_gradient(const ColorGradient& gradient, JsonWriter& out) {
    out.begin_object().key("type").string(gradient_type_names[static_cast<std::size_t>(gradient.type)]);
    out.key("from").point(gradient.from).key("to").point(gradient.to).key("stops").begin_array();
    for (const auto& [offset, color] : gradient.stops)
        out.begin_array().number(offset).string(to_hex(color)).end();
    out.end();
    write_choice("spread", gradient.spread, gradient_spread_names, out);
    if (gradient.aspect != 1) out.key("aspect").number(gradient.aspect);
    if (gradient.focus != glm::dvec2(0)) out.key("focus").point(gradient.focus);
    if (!gradient.premultiplied) out.key("premultiplied").boolean(false);
    out.members(gradient.unknown).end();
}

void write_trim(const TrimBand& trim, JsonWriter& out) {
    out.begin_object().key("finish").string(trim.finish);
    if (trim.tint) out.key("tint").string(to_hex(*trim.tint));
    out.key("width").number(trim.width);
    write_choice("align", trim.align, trim_align_names, out);
    if (trim.facing) out.key("facing").point(*trim.facing);
    if (!trim.follow) out.key("follow").boolean(false);
    write_choice("join", trim.join, trim_join_names, out);
    write_choice("cap", trim.cap, trim_cap_names, out);
    if (trim.pattern_scale != 1) out.key("pattern_scale").number(trim.pattern_scale);
    if (trim.miter_limit != TrimBand().miter_limit) out.key("miter_limit").number(trim.miter_limit);
    if (!trim.dashes.empty()) {
        out.key("dashes").begin_array();
        for (const double length : trim.dashes) out.number(length);
        out.end();
    }
    if (trim.dash_offset != 0) out.key("dash_offset").number(trim.dash_offset);
    if (trim.gradient) write_gradient(*trim.gradient, out.key("gradient"));
    out.members(trim.unknown).end();
}

}  // namespace

std::string read_finish_name(const JsonNode& node, std::span<const OwnFinish> finishes) {
    std::optional<Finish> finish = resolve_finish(node.string(), finishes);
    if (!finish) node.fail(no_such_finish(node.string(), finishes));
    return std::move(finish->name);
}

void read_shape(KeyReader& read, Shaping& shaping) {
    read.clearable("shape", shaping.shape, one_of<BoxShape>(box_shape_names));
    read.clearable("radius", shaping.radius, read_number);
    read.clearable("fill_rule", shaping.fill_rule, one_of<FillRule>(fill_rule_names));
}

void read_decoration(KeyReader& read, ReadContext& context, std::span<const OwnFinish> finishes,
                     Shaping& shaping) {
    read.clearable("gradient", shaping.gradient,
                   [&](const JsonNode& node) { return read_gradient(node, context); });
    read.optional("pattern_scale", shaping.pattern_scale, read_enlargement);
    read.clearable("pattern_rotation", shaping.pattern_rotation, read_number);
    read.clearable("vary", shaping.vary, &JsonNode::boolean);
    read.clearable("trims", shaping.trims, [&](const JsonNode& list) {
        std::vector<TrimBand> trims;
        for (const JsonNode node : list.items()) trims.push_back(read_trim(node, context, finishes));
        return trims;
    });
}

Outline read_path(const JsonNode& node, std::string_view id) {
    const std::string_view text = node.string();
    try {
        return parse_path_data(text);
    } catch (const Error& error) {
        node.fail(fmt::format("bad path data{} {}", id.empty() ? "" : " of " + quoted_briefly(id),
                              error.diagnostic().message));
    }
}

void write_shape(const Shaping& shaping, JsonWriter& out) {
    write_choice("shape", shaping.shape, box_shape_names, out);
    if (shaping.radius != 0) out.key("radius").number(shaping.radius);
    write_choice("fill_rule", shaping.fill_rule, fill_rule_names, out);
}

void write_decoration(const Shaping& shaping, JsonWriter& out) {
    if (shaping.gradient) write_gradient(*shaping.gradient, out.key("gradient"));
    if (shaping.pattern_scale != 1) out.key("pattern_scale").number(shaping.pattern_scale);
    if (shaping.pattern_rotation != 0) out.key("pattern_rotation").number(shaping.pattern_rotation);
    if (shaping.vary) out.key("vary").boolean(true);
    if (shaping.trims.empty()) return;
    out.key("trims").begin_array();
    for (const TrimBand& trim : shaping.trims) write_trim(trim, out);
    out.end();
}

}  // namespace scenery
