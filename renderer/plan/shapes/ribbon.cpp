#include "renderer/plan/shapes/ribbon.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

namespace scenery {
namespace {

/// The whole numbers above `low` and up to `high`, as the first and the end, within `first` and `end`.
glm::ivec2 whole_numbers(double low, double high, int first, int end) {
    // Nothing is negative once it is clamped, so a cast rounds down, and faster than `std::floor`.
    return {static_cast<int>(std::clamp<double>(low + 1, first, end)),
            static_cast<int>(std::clamp<double>(high + 1, first, end))};
}

glm::dvec2 middle_of_pixel(const EdgeBlock& edge, int pixel) {
    return glm::dvec2(edge.corner) + glm::dvec2(glm::ivec2(pixel % block_side, pixel / block_side)) + 0.5;
}

std::uint8_t to_level(double level) {
    return static_cast<std::uint8_t>((2 * std::min(level, 255.0) + 1) / 2);
}

}  // namespace

Ribbon::Ribbon(std::span<const SpineSegment> spine, double width, const RibbonPattern& pattern,
               const Transform& to_pixels, const IntRect& pixels)
    : spine_(spine),
      pattern_(pattern),
      from_pixels_(to_pixels.inverse()),
      pixel_(std::sqrt(std::abs(from_pixels_.determinant()))),
      most_step_(block_side * most_stretch(from_pixels_)),
      corners_{blocks_of(pixels).min, blocks_of(pixels).max + 1},
      nearest_(static_cast<std::size_t>(corners_.area())) {
    const double pixels_a_unit = most_stretch(to_pixels);
    for (std::uint32_t index = 0; index < spine.size(); ++index) {
        const SpineSegment& segment = spine[index];
        const double wider_side = std::max(segment.left, width - segment.left);
        const double reach = wider_side * segment.reach;
        offer(index, to_pixels, reach * pixels_a_unit + block_side);
    }
}

void Ribbon::offer(std::uint32_t segment, const Transform& to_pixels, double reach) {
    const SpineSegment& own = spine_[segment];
    glm::dvec2 top = to_pixels(own.from) / double{block_side};
    glm::dvec2 bottom = to_pixels(own.from + own.direction * own.length) / double{block_side};
    if (top.y > bottom.y) std::swap(top, bottom);
    reach /= block_side;
    const glm::dvec2 step = from_pixels_.x_axis * double{block_side};
    const glm::ivec2 rows = whole_numbers(top.y - reach, bottom.y + reach, corners_.min.y, corners_.max.y);
    for (int row = rows.x; row < rows.y; ++row) {
        const auto x_at = [&](double y) {
            if (y <= top.y) return top.x;
            return y >= bottom.y ? bottom.x : top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
        };
        const auto [left, right] = std::minmax({x_at(row - reach), x_at(row + reach)});
        const glm::ivec2 columns = whole_numbers(left - reach, right + reach, corners_.min.x, corners_.max.x);
        glm::dvec2 point = from_pixels_(glm::dvec2(columns.x, row) * double{block_side});
        const std::span line =
            std::span(nearest_).subspan(static_cast<std::size_t>(row - corners_.min.y) * corners_.size().x);
        for (int column = columns.x; column < columns.y; ++column, point += step) {
            const auto remoteness = static_cast<float>(own.remoteness(point));
            if (Nearest& best = line[column - corners_.min.x]; remoteness < best.remoteness)
                best = {remoteness, segment};
        }
    }
}

void Ribbon::lay(const EdgeBlock& edge, float solidity, std::vector<EdgeBlock>& pieces) const {
    const glm::dvec2 middle = from_pixels_(glm::dvec2(edge.corner) + block_side / 2.0);
    // Those nearest its corners; of any that agree about the pattern, only the nearest to its middle.
    std::array<const SpineSegment*, 4> rivals{};
    std::size_t count = 0;
    std::uint32_t last_seen = UINT32_MAX;
    for (const glm::ivec2 corner :
         IntRect::at(glm::ivec2(edge.corner) / block_side - corners_.min, {1, 1}).corners()) {
        const std::uint32_t index =
            nearest_[static_cast<std::size_t>(corner.y) * corners_.size().x + corner.x].segment;
        if (index == UINT32_MAX || std::exchange(last_seen, index) == index) continue;
        const SpineSegment& segment = spine_[index];
        const auto alike =
            std::ranges::find_if(rivals.begin(), rivals.begin() + count,
                                 [&](const SpineSegment* other) { return agree(segment, *other, middle); });
        if (alike == rivals.begin() + count) {
            rivals[count++] = &segment;
        } else if (segment.remoteness(middle) < (*alike)->remoteness(middle)) {
            *alike = &segment;
        }
    }
    if (count <= 1) {
        count == 0 ? pieces.push_back(edge) : add_piece(edge, *rivals[0], solidity, pieces);
        return;
    }
    std::array<BlockOpacities, 4> shares{};
    for (int pixel = 0; pixel < block_pixels; ++pixel) {
        const glm::dvec2 point = from_pixels_(middle_of_pixel(edge, pixel));
        const auto winner =
            std::ranges::min_element(rivals.begin(), rivals.begin() + count, {},
                                     [&](const SpineSegment* each) { return each->remoteness(point); });
        shares[winner - rivals.begin()][pixel] = edge.opacities[pixel];
    }
    for (std::size_t rival = 0; rival < count; ++rival) {
        if (shares[rival] != BlockOpacities{})
            add_piece({edge.corner, edge.color, shares[rival]}, *rivals[rival], solidity, pieces);
    }
}

bool Ribbon::agree(const SpineSegment& a, const SpineSegment& b, glm::dvec2 point) const {
    if (glm::dot(a.direction, b.direction) <= 0.9) return false;
    const bool are_joined =
        (&a + 1 == &b && a.end_along == b.start_along) || (&b + 1 == &a && b.end_along == a.start_along);
    if (are_joined) return true;
    const glm::dvec2 apart = a.coordinates_of(point) - b.coordinates_of(point);
    return glm::dot(apart, apart) < pixel_ * pixel_;
}

void Ribbon::add_piece(EdgeBlock edge, const SpineSegment& segment, float solidity,
                       std::vector<EdgeBlock>& pieces) const {
    const glm::dvec2 pace{pattern_.pace_for(segment.lap), 1};
    const glm::dvec2 point = from_pixels_(glm::dvec2(edge.corner) + block_side / 2.0);
    const glm::dvec2 middle = segment.coordinates_of(point) * pace;
    const auto step_by = [&](glm::dvec2 axis) {
        return glm::clamp(segment.coordinates_of(point + axis) * pace - middle, -most_step_, most_step_);
    };
    Transform pattern{{0, 0}, step_by(from_pixels_.x_axis), step_by(from_pixels_.y_axis)};
    pattern.origin = middle - pattern.direction(glm::dvec2(block_side / 2.0));
    edge.x_normal = glm::dvec2(pattern.x_axis.x, pattern.y_axis.x) * pattern_.density;
    edge.y_normal = glm::dvec2(pattern.x_axis.y, pattern.y_axis.y) * pattern_.density;
    const auto add_from = [&](double along) {
        glm::dvec2 corner = glm::mod(glm::dvec2(along, pattern.origin.y), pattern_.period);
        if (!pattern_.repeats_across) corner.y = pattern.origin.y;
        edge.aligned = corner * pattern_.density;
        pieces.push_back(edge);
    };

    // Unless a lap is whole periods, its end fades into what comes before its start.
    const double lap = segment.lap * pace.x;
    const double fade = std::min(pattern_.period.x / pattern_.cells / 2, lap / 4);
    if (!segment.closes_smoothly || pattern_.cells == 1 || middle.x < lap - fade - 2 * most_step_) {
        add_from(pattern.origin.x);
        return;
    }
    BlockOpacities behind{};
    for (int pixel = 0; pixel < block_pixels; ++pixel) {
        const double along = pattern(middle_of_pixel(edge, pixel) - glm::dvec2(edge.corner)).x;
        const std::uint8_t whole = edge.opacities[pixel];
        const std::uint8_t front = to_level(whole * glm::smoothstep(lap - fade, lap, along));
        edge.opacities[pixel] = front;
        behind[pixel] = front == whole ? 0 : to_level((whole - front) / (1 - solidity * (front / 255.0)));
    }
    add_from(pattern.origin.x - lap);
    edge.opacities = behind;
    add_from(pattern.origin.x);
}

double RibbonPattern::pace_for(double lap) const {
    constexpr double most_hurry = 0.15;
    if (lap <= 0) return 1;
    const double cell = period.x / cells;
    const double pace = std::max(std::floor(lap / cell + 0.5), 1.0) * cell / lap;
    return cells == 1 || std::abs(pace - 1) <= most_hurry ? pace : 1;
}

glm::dvec2 following_scale(const Finish& finish, double width, double pattern_scale) {
    return finish.image() ? glm::dvec2(pattern_scale, 1) * width / finish.period.y
                          : glm::dvec2(pattern_scale);
}

}  // namespace scenery
