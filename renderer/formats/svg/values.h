#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "renderer/geometry/transform.h"

namespace scenery::svg {

// A parser gives nothing for a value that is not valid, which then counts as not given.

/// What a percentage is taken of: a side of the viewport, or else its diagonal over the root of 2.
enum class Along : std::uint8_t { x, y, both };

struct Length {
    double amount = 0;  ///< In user units, or as a fraction.
    bool is_share = false;

    [[nodiscard]] double of(double whole) const { return is_share ? amount * whole : amount; }
    [[nodiscard]] double in(glm::dvec2 viewport, Along along) const;
};

/// `em` is the size of the font.
[[nodiscard]] std::optional<Length> parse_length(std::string_view text, double em);
/// Empty if any is not valid.
[[nodiscard]] std::vector<Length> parse_lengths(std::string_view text, double em);
/// A number or a percentage, brought to between 0 and 1.
[[nodiscard]] std::optional<double> parse_fraction(std::string_view text);
[[nodiscard]] std::optional<Transform> parse_transform(std::string_view text);
/// It may be empty, and then nothing shows.
[[nodiscard]] std::optional<Rect> parse_view_box(std::string_view text);
/// What is inside `url(...)`.
[[nodiscard]] std::optional<std::string_view> parse_url(std::string_view text);

/// Takes `view_box` into `viewport`, as a `preserveAspectRatio` says.
[[nodiscard]] Transform fitting(const Rect& view_box, const Rect& viewport, std::string_view aspect_ratio);
/// Takes the unit square to `box`.
[[nodiscard]] inline Transform onto(const Rect& box) {
    return Transform::of(box.min, 0, box.size());
}

}  // namespace scenery::svg
