#include "app/cli/arguments.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <vector>

#include "materials/color.h"
#include "materials/style_key.h"
#include "renderer/base/text.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

[[noreturn]] void refuse_value(std::string_view expected, std::string_view found) {
    throw UsageError(fmt::format("expected {}, found {}", expected, quoted_briefly(found)));
}

/// Just `count` numbers within `max_coordinate`, parted by any of `separators`; otherwise none.
std::vector<double> split_numbers(std::string_view text, std::size_t count, std::string_view separators) {
    std::vector<double> numbers;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data();; ++at) {
        while (at != end && *at == ' ') ++at;
        const auto [next, error] = std::from_chars(at, end, numbers.emplace_back());
        if (error != std::errc() || !(std::abs(numbers.back()) <= max_coordinate)) return {};
        at = next;
        while (at != end && *at == ' ') ++at;
        if (at == end) return numbers.size() == count ? numbers : std::vector<double>();
        if (separators.find(*at) == std::string_view::npos) return {};
    }
}

bool is_whole_within(double number, double min, double max) {
    return number >= min && number <= max && number == std::floor(number);
}

}  // namespace

double parse_number(std::string_view text, double min, double max) {
    const std::vector<double> numbers = split_numbers(text, 1, "");
    if (numbers.empty() || numbers[0] < min || numbers[0] > max) {
        const bool has_comma = text.find(',') != std::string_view::npos;
        refuse_value(fmt::format("a number from {} to {}{}", min, max,
                                 has_comma ? ", with a decimal point and no comma" : ""),
                     text);
    }
    return numbers[0];
}

int parse_count(std::string_view text, int max) {
    const std::vector<double> numbers = split_numbers(text, 1, "");
    if (numbers.empty() || !is_whole_within(numbers[0], 1, max))
        refuse_value(fmt::format("a whole number from 1 to {}", max), text);
    return static_cast<int>(numbers[0]);
}

glm::ivec2 parse_size(std::string_view text) {
    const std::vector<double> sides = split_numbers(text, 2, "xX");
    if (sides.empty() || !is_whole_within(sides[0], 1, max_picture_side) ||
        !is_whole_within(sides[1], 1, max_picture_side)) {
        refuse_value(fmt::format("WxH in pixels, each from 1 to the limit of {}", max_picture_side), text);
    }
    return {sides[0], sides[1]};
}

Vec2 parse_point(std::string_view text) {
    const std::vector<double> numbers = split_numbers(text, 2, ",");
    if (numbers.empty()) refuse_value(fmt::format("X,Y within the limit of {:g}", max_coordinate), text);
    return {numbers[0], numbers[1]};
}

Box parse_region(std::string_view text) {
    const std::vector<double> numbers = split_numbers(text, 4, ",");
    if (numbers.empty() || numbers[2] <= 0 || numbers[3] <= 0) {
        refuse_value(fmt::format("X,Y,W,H within the limit of {:g}, with W and H above 0", max_coordinate),
                     text);
    }
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

FrameRange parse_frame_range(std::string_view text) {
    const std::vector<double> ends = split_numbers(text, 2, ":");
    if (ends.empty() || !is_whole_within(ends[0], 0, INT32_MAX) ||
        !is_whole_within(ends[1], ends[0] + 1, INT32_MAX)) {
        refuse_value("A:B, whole numbers with A from 0 and B above A", text);
    }
    return {static_cast<int>(ends[0]), static_cast<int>(ends[1])};
}

Color parse_color_option(std::string_view text) {
    const std::optional<Color> color = parse_color(text);
    if (!color) refuse_value("a colour as '#rgb', '#rgba', '#rrggbb' or '#rrggbbaa'", text);
    return *color;
}

Kind parse_kind(std::string_view text) {
    for (const Kind kind : {Kind::wall, Kind::background}) {
        if (same_name(text, name_of(kind))) return kind;
    }
    refuse_value("wall or background", text);
}

bool parse_switch(std::string_view text) {
    if (text != "on" && text != "off") refuse_value("on or off", text);
    return text == "on";
}

OverBudget parse_over_budget(std::string_view text) {
    if (same_name(text, "coarse")) return OverBudget::coarse;
    if (!same_name(text, "base-color")) refuse_value("base-color or coarse", text);
    return OverBudget::base_color;
}

GodotVersion parse_godot_version(std::string_view text) {
    if (text == "3") return GodotVersion::three;
    if (text != "4") refuse_value("3 or 4", text);
    return GodotVersion::four;
}

Tour parse_tour(std::string_view text) {
    if (same_name(text, "pan")) return Tour::pan;
    if (same_name(text, "edit")) return Tour::edit;
    if (same_name(text, "hover")) return Tour::hover;
    if (!same_name(text, "standard")) refuse_value("standard, pan, edit or hover", text);
    return Tour::standard;
}

glm::ivec2 size_of_region(const Box& region, double zoom) {
    const glm::dvec2 size{std::max(1.0, std::round(region.width * zoom)),
                          std::max(1.0, std::round(region.height * zoom))};
    if (std::max(size.x, size.y) > max_picture_side) {
        throw UsageError(fmt::format(
            "--region: the picture would be {} x {} pixels, past the limit of {} a side; lower --zoom",
            size.x, size.y, max_picture_side));
    }
    return size;
}

std::string frame_file_name(const std::string& pattern, int frame) {
    std::string name;
    int numbers = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t letter = pattern.find_first_not_of("0123456789", at + 1);
        if (pattern[at] == '%' && letter <= at + 3 && pattern[letter] == 'd') {
            name += fmt::format("{:0{}}", frame,
                                std::max(1, std::stoi('0' + pattern.substr(at + 1, letter - at - 1))));
            ++numbers;
            at = letter;
        } else {
            name += pattern[at];
            if (pattern.compare(at, 2, "%%") == 0) ++at;
        }
    }
    if (numbers != 1) {
        throw UsageError(
            fmt::format("--output: with --frames, expected one %d or %04d for the frame's number, found {}",
                        quoted_briefly(pattern)));
    }
    return name;
}

}  // namespace scenery
