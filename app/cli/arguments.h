#pragma once

#include <scenery/types.h>

#include <glm/vec2.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

#include "app/cli/commands.h"

// The values of options. Each reader throws `UsageError`, which says what was expected and what was found.

namespace scenery {

/// Exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[nodiscard]] double parse_number(std::string_view text, double min, double max);
[[nodiscard]] int parse_count(std::string_view text, int max);
[[nodiscard]] glm::ivec2 parse_size(std::string_view text);
[[nodiscard]] Vec2 parse_point(std::string_view text);
[[nodiscard]] Box parse_region(std::string_view text);
[[nodiscard]] FrameRange parse_frame_range(std::string_view text);
[[nodiscard]] Color parse_color_option(std::string_view text);
[[nodiscard]] Kind parse_kind(std::string_view text);
/// `on` or `off`.
[[nodiscard]] bool parse_switch(std::string_view text);
[[nodiscard]] OverBudget parse_over_budget(std::string_view text);
[[nodiscard]] Tour parse_tour(std::string_view text);
[[nodiscard]] GodotVersion parse_godot_version(std::string_view text);

/// The picture that shows `region` at `zoom`.
[[nodiscard]] glm::ivec2 size_of_region(const Box& region, double zoom);

/// `pattern` with its one `%d` or `%04d` replaced by `frame`, and `%%` by `%`. All else stays as it is.
[[nodiscard]] std::string frame_file_name(const std::string& pattern, int frame);

}  // namespace scenery
