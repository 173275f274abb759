#include "renderer/geometry/path_data.h"

#include <fmt/format.h>
#include <scenery/error.h>

#include <charconv>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <utility>

#include "renderer/base/text.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/limits.h"
#include "renderer/geometry/placement.h"

namespace scenery {
namespace {

constexpr std::string_view path_commands = "MmLlHhVvCcSsQqTtAaZz";

/// The words of path data: commands, numbers and flags.
class PathScanner {
public:
    explicit PathScanner(std::string_view text) : text_(text) {}

    [[nodiscard]] bool at_end() {
        skip_any_of(" \t\r\n\f,");
        return at_ == text_.size();
    }
    [[nodiscard]] bool at_number() { return !at_end() && is_next("+-.0123456789"); }

    char command() {
        if (at_end() || !is_next(path_commands)) fail_expecting("a command: one of M L H V C S Q T A Z");
        command_at_ = at_;
        return text_[at_++];
    }

    double number() {
        if (!at_number()) fail_expecting(fmt::format("a number for {}", text_[command_at_]));
        const char* first = &text_[at_] + (text_[at_] == '+' ? 1 : 0);
        const char* const last = text_.data() + text_.size();
        double value = 0;
        const auto [end, error] = std::from_chars(first, last, value);
        if (error == std::errc::invalid_argument || (first != &text_[at_] && *first == '-'))
            fail_expecting("a number");
        if (error != std::errc() || !std::isfinite(value) || std::abs(value) > max_coordinate)
            fail_expecting(fmt::format("a number within the limit of {:g}", max_coordinate));
        at_ = end - text_.data();
        return value;
    }

    glm::dvec2 pair() { return glm::dvec2{number(), number()}; }

    bool flag() {
        if (at_end() || !is_next("01")) fail_expecting("an arc's flag, 0 or 1");
        return text_[at_++] == '1';
    }

    /// All before a fault is ASCII, so its byte is its character.
    [[noreturn]] void fail(std::string_view message) const {
        throw Error("", "", fmt::format("at character {}: {}", at_ + 1, message));
    }

    [[noreturn]] void fail_expecting(std::string_view what) const {
        const std::string_view rest = text_.substr(at_);
        fail(fmt::format("expected {}, found {}", what,
                         rest.empty() ? "the end" : quoted_briefly(rest.substr(0, rest.find(' ')))));
    }

private:
    [[nodiscard]] bool is_next(std::string_view letters) const {
        return letters.find(text_[at_]) != std::string_view::npos;
    }
    void skip_any_of(std::string_view letters) {
        while (at_ < text_.size() && is_next(letters)) ++at_;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t command_at_ = 0;
};

/// SVG's arc, which is given by its ends.
struct EndpointArc {
    glm::dvec2 radii;
    double degrees;
    bool large;
    bool clockwise;
    glm::dvec2 end;

    void append_to(Contour& contour) const {
        const glm::dvec2 start = contour.nodes.back().point;
        if (start == end) return;
        Transform ellipse = Transform::of({0, 0}, degrees, {std::abs(radii.x), std::abs(radii.y)});
        // Half of the chord, where the ellipse is the unit circle.
        glm::dvec2 half = ellipse.inverse().direction((end - start) / 2.0);
        const double length = glm::length(half);
        if (!std::isnormal(length)) {
            contour.append(Cubic::line(start, end));
            return;
        }
        if (length > 1) {
            ellipse = ellipse * Transform::of({0, 0}, 0, glm::dvec2(length));
            half /= length;
        }
        const double rise = std::sqrt(std::max(1 - length * length, 0.0));
        const glm::dvec2 center =
            glm::normalize(glm::dvec2(-half.y, half.x)) * (large == clockwise ? -rise : rise);
        ellipse.origin = (start + end) / 2.0 + ellipse.direction(center);
        const double small_sweep = 2 * std::atan2(std::min(length, 1.0), rise);
        const double sweep = large ? 2 * std::numbers::pi - small_sweep : small_sweep;
        append_arc(contour, ellipse, std::atan2(-half.y - center.y, -half.x - center.x),
                   clockwise ? sweep : -sweep, end);
    }
};

class PathParser {
public:
    explicit PathParser(std::string_view text) : in_(text) {}

    void parse() {
        while (!in_.at_end()) {
            const PathScanner before = in_;
            const char letter = in_.command();
            relative_ = letter >= 'a';
            char command = relative_ ? static_cast<char>(letter - 'a' + 'A') : letter;
            if (contours_.empty() && command != 'M') before.fail_expecting("M, with which a path starts");
            do {
                run(command);
                if (command == 'M') command = 'L';
            } while (command != 'Z' && in_.at_number());
        }
    }

    [[nodiscard]] Outline take() { return Outline(std::move(contours_)); }

private:
    void run(char command) {
        const char before = std::exchange(last_command_, command);
        switch (command) {
            case 'M': start_contour(point()); break;
            case 'L': line_to(point()); break;
            case 'H': line_to({coordinate(0), pen_.y}); break;
            case 'V': line_to({pen_.x, coordinate(1)}); break;
            case 'C': curve_to(point()); break;
            case 'S': curve_to(before == 'C' || before == 'S' ? mirrored_handle() : pen_); break;
            case 'Q': quadratic_to(point()); break;
            case 'T': quadratic_to(before == 'Q' || before == 'T' ? mirrored_handle() : pen_); break;
            case 'A':
                EndpointArc{in_.pair(), in_.number(), in_.flag(), in_.flag(), point()}.append_to(open());
                break;
            default:
                if (!contours_.back().closed) contours_.back().close();
        }
        const Contour& contour = contours_.back();
        pen_ = (contour.closed ? contour.nodes.front() : contour.nodes.back()).point;
        // A last point that `Z` will merge with the first does not count.
        if (earlier_nodes_ + contour.nodes.size() > max_path_points + 1)
            in_.fail(fmt::format("a path is limited to {} points", max_path_points));
    }

    double coordinate(int axis) { return relative_ ? tidied(pen_[axis] + in_.number()) : in_.number(); }
    glm::dvec2 point() { return glm::dvec2{coordinate(0), coordinate(1)}; }
    [[nodiscard]] glm::dvec2 mirrored_handle() const { return tidied(pen_ + (pen_ - handle_)); }

    void start_contour(glm::dvec2 point) {
        if (!contours_.empty()) earlier_nodes_ += contours_.back().nodes.size();
        contours_.push_back({{{point}}});
    }

    /// After `Z`, drawing starts another contour at the same point.
    Contour& open() {
        if (contours_.back().closed) start_contour(pen_);
        return contours_.back();
    }

    void line_to(glm::dvec2 end) { open().append(Cubic::line(pen_, end)); }

    void curve_to(glm::dvec2 first_handle) {
        handle_ = point();
        const glm::dvec2 end = point();
        open().append({pen_, first_handle, handle_, end});
    }

    void quadratic_to(glm::dvec2 handle) {
        handle_ = handle;
        const glm::dvec2 end = point();
        open().append({pen_, pen_ + (handle - pen_) * 2.0 / 3.0, end + (handle - end) * 2.0 / 3.0, end});
    }

    PathScanner in_;
    std::vector<Contour> contours_;
    std::size_t earlier_nodes_ = 0;
    glm::dvec2 pen_{0};
    glm::dvec2 handle_{0};  ///< The last one of the last curve.
    char last_command_ = 0;
    bool relative_ = false;
};

void append_segment(std::string& text, const Cubic& curve) {
    const auto out = std::back_inserter(text);
    if (!curve.is_line()) {
        fmt::format_to(out, " C{} {} {} {} {} {}", curve.from_handle.x + 0.0, curve.from_handle.y + 0.0,
                       curve.to_handle.x + 0.0, curve.to_handle.y + 0.0, curve.to.x + 0.0, curve.to.y + 0.0);
    } else if (curve.to.y == curve.from.y) {
        fmt::format_to(out, " H{}", curve.to.x + 0.0);
    } else if (curve.to.x == curve.from.x) {
        fmt::format_to(out, " V{}", curve.to.y + 0.0);
    } else {
        fmt::format_to(out, " L{} {}", curve.to.x + 0.0, curve.to.y + 0.0);
    }
}

}  // namespace

Outline parse_path_data(std::string_view text) {
    PathParser parser(text);
    parser.parse();
    return parser.take();
}

Outline parse_path_data_leniently(std::string_view text) {
    PathParser parser(text);
    try {
        parser.parse();
    } catch (const Error&) {
        return parser.take();
    }
    return parser.take();
}

std::string to_path_data(const Outline& outline) {
    std::string text;
    for (const Contour& contour : outline.contours()) {
        const glm::dvec2 start = contour.nodes.front().point;
        fmt::format_to(std::back_inserter(text), "{}M{} {}", text.empty() ? "" : " ", start.x + 0.0,
                       start.y + 0.0);
        for (std::size_t index = 0; index < contour.segment_count(); ++index) {
            const Cubic curve = contour.segment(index);
            const bool drawn_by_z =
                index + 1 == contour.nodes.size() && curve.is_line() && (curve.from != start || index == 0);
            if (!drawn_by_z) append_segment(text, curve);
        }
        if (contour.closed) text += " Z";
    }
    return text;
}

}  // namespace scenery
