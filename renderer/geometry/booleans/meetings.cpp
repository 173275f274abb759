#include "renderer/geometry/booleans/meetings.h"

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/geometry/booleans/box_tree.h"

namespace scenery {
namespace {

constexpr int deepest_halving = 48;

/// A curve's distance from `origin` along `way`, as a polynomial in t.
struct Polynomial {
    double a, b, c, d;

    static Polynomial of(const Cubic& curve, glm::dvec2 origin, glm::dvec2 way) {
        const double first = glm::dot(curve.from_handle - curve.from, way);
        const double second = glm::dot(curve.to_handle - curve.from, way);
        const double last = glm::dot(curve.to - curve.from, way);
        return {last + 3 * (first - second), 3 * (second - 2 * first), 3 * first,
                glm::dot(curve.from - origin, way)};
    }

    [[nodiscard]] double at(double t) const { return ((a * t + b) * t + c) * t + d; }
    [[nodiscard]] double slope(double t) const { return (3 * a * t + 2 * b) * t + c; }

    /// Where it is 0 between two values of t, between which it only rises or only falls; else the nearer.
    [[nodiscard]] double root(double low, double high) const {
        const double at_low = at(low);
        const double at_high = at(high);
        if ((at_low < 0) == (at_high < 0)) return std::abs(at_low) < std::abs(at_high) ? low : high;
        double t = low + (high - low) * at_low / (at_low - at_high);
        for (int step = 0; step < 64; ++step) {
            const double value = at(t);
            const double next = t - value / slope(t);
            if (value == 0 || std::abs(next - t) < 1e-15) break;
            ((value < 0) == (at_low < 0) ? low : high) = t;
            t = next > low && next < high ? next : (low + high) / 2;
        }
        return t;
    }
};

/// The strip along a curve's chord that holds the curve.
struct Strip {
    glm::dvec2 origin;
    glm::dvec2 normal{0};
    double low = 0;
    double high = 0;

    explicit Strip(const Cubic& curve) : origin(curve.from) {
        const glm::dvec2 chord = curve.to - curve.from;
        const glm::dvec2 way = chord == glm::dvec2(0) ? glm::dvec2(1, 0) : glm::normalize(chord);
        normal = {-way.y, way.x};
        if (curve.is_line()) return;
        low = 0.75 * std::min({0.0, offset(curve.from_handle), offset(curve.to_handle)});
        high = 0.75 * std::max({0.0, offset(curve.from_handle), offset(curve.to_handle)});
    }

    [[nodiscard]] double offset(glm::dvec2 point) const { return glm::dot(point - origin, normal); }
    [[nodiscard]] double width() const { return high - low; }

    /// Whether `other` lies wholly to one side, by more than `margin`.
    [[nodiscard]] bool misses(const Cubic& other, double margin) const {
        const auto [least, most] = std::minmax(
            {offset(other.from), offset(other.from_handle), offset(other.to_handle), offset(other.to)});
        return least > high + margin || most < low - margin;
    }

    /// Whether `other` starts on its edge at the nearest, and ends clear of it.
    [[nodiscard]] bool is_left_by(const Cubic& other, double tolerance) const {
        return misses(other, -tolerance / 4) && misses(Cubic::line(other.to, other.to), tolerance);
    }
};

std::array<glm::dvec2, 3> legs_of(const Cubic& curve) {
    return {curve.from_handle - curve.from, curve.to_handle - curve.from_handle, curve.to - curve.to_handle};
}

std::optional<double> place_on_part(const Cubic& curve, glm::dvec2 point, double tolerance, int depth) {
    if (!boxes_meet(curve.hull().grown(tolerance), {point, point})) return std::nullopt;
    const glm::dvec2 chord = curve.to - curve.from;
    const auto follows_chord = [&](glm::dvec2 leg) {
        return glm::dot(leg, chord) >= std::abs(cross(leg, chord));
    };
    if (curve.is_line() || depth == deepest_halving ||
        (chord != glm::dvec2(0) && std::ranges::all_of(legs_of(curve), follows_chord))) {
        const double t =
            curve.is_line() ? curve.nearest(point) : Polynomial::of(curve, point, chord).root(0, 1);
        const glm::dvec2 miss = curve.at(t) - point;
        return glm::dot(miss, miss) <= tolerance * tolerance ? std::optional(t) : std::nullopt;
    }
    if (const glm::dvec2 size = curve.hull().size(); size.x + size.y <= tolerance) return 0.5;
    const auto [first, second] = curve.split(0.5);
    if (const auto t = place_on_part(first, point, tolerance, depth + 1)) return *t / 2;
    if (const auto t = place_on_part(second, point, tolerance, depth + 1)) return 0.5 + *t / 2;
    return std::nullopt;
}

/// Whether no direction of one is a direction of the other, so that they cross once at most.
bool never_parallel(const Cubic& a, const Cubic& b) {
    bool left = false;
    bool right = false;
    for (const glm::dvec2 first : legs_of(a)) {
        if (first == glm::dvec2(0)) continue;
        for (const glm::dvec2 second : legs_of(b)) {
            if (second == glm::dvec2(0)) continue;
            left = left || cross(first, second) <= 0;
            right = right || cross(first, second) >= 0;
        }
    }
    return left != right;
}

/// Of the lines through their ends. Not numbers, if those are parallel.
Crossing chord_crossing(const Cubic& a, const Cubic& b) {
    const double turn = cross(a.to - a.from, b.to - b.from);
    return {cross(b.from - a.from, b.to - b.from) / turn, cross(b.from - a.from, a.to - a.from) / turn};
}

bool is_within(const Crossing& crossing, double slack) {
    return std::abs(crossing.on_first - 0.5) <= 0.5 + slack &&
           std::abs(crossing.on_second - 0.5) <= 0.5 + slack;
}

/// Halves two curves until their parts plainly miss each other, or plainly cross once.
class CrossingSearch {
public:
    CrossingSearch(const Cubic& first, const Cubic& second, double tolerance, std::vector<Crossing>& found)
        : first_(first), second_(second), tolerance_(tolerance), found_(found) {}

    std::size_t run() {
        found_.clear();
        // The shared ends are listed while it searches, so that nothing is found again beside them.
        for (const double t : {0.0, 1.0}) {
            for (const double u : {0.0, 1.0}) {
                if ((t == 0 ? first_.from : first_.to) == (u == 0 ? second_.from : second_.to))
                    found_.push_back({t, u});
            }
        }
        shared_ = found_.size();
        if (shared_ == 0 || !first_.is_line() || !second_.is_line()) search({first_}, {second_}, 0);
        found_.erase(found_.begin(), found_.begin() + static_cast<std::ptrdiff_t>(shared_));
        return steps_;
    }

private:
    /// Only curves that stay a hair apart all the way need more.
    static constexpr std::size_t most_steps = 20'000;

    struct Part {
        Cubic curve;
        double start = 0;
        double end = 1;

        [[nodiscard]] double whole(double t) const { return start + (end - start) * t; }
    };

    void search(const Part& a, const Part& b, int depth) {
        if (++steps_ > most_steps || !boxes_meet(a.curve.hull(), b.curve.hull().grown(tolerance_ / 64)))
            return;
        const Strip strip_a(a.curve);
        const Strip strip_b(b.curve);
        if (strip_a.misses(b.curve, tolerance_ / 64) || strip_b.misses(a.curve, tolerance_ / 64)) return;
        if (part_at_shared_end(a, b, strip_a, strip_b)) return;
        if (never_parallel(a.curve, b.curve) && converges(a, b)) return;
        if (std::max(strip_a.width(), strip_b.width()) <= tolerance_ / 8 || depth == 2 * deepest_halving) {
            cross_chords(a, b);
        } else if (strip_a.width() > strip_b.width()) {
            const auto [front, back] = a.curve.split(0.5);
            search({front, a.start, a.whole(0.5)}, b, depth + 1);
            search({back, a.whole(0.5), a.end}, b, depth + 1);
        } else {
            const auto [front, back] = b.curve.split(0.5);
            search(a, {front, b.start, b.whole(0.5)}, depth + 1);
            search(a, {back, b.whole(0.5), b.end}, depth + 1);
        }
    }

    /// Whether they leave a shared end, and plainly do not meet again.
    [[nodiscard]] bool part_at_shared_end(const Part& a, const Part& b, const Strip& strip_a,
                                          const Strip& strip_b) const {
        for (std::size_t index = 0; index < shared_; ++index) {
            const auto [t, u] = found_[index];
            if ((t != a.start && t != a.end) || (u != b.start && u != b.end)) continue;
            const Cubic one = t == 0 ? a.curve : a.curve.reversed();
            const Cubic other = u == 0 ? b.curve : b.curve.reversed();
            const glm::dvec2 apart =
                glm::normalize(one.to - one.from) - glm::normalize(other.to - other.from);
            return (stays_ahead(one, apart) && stays_ahead(other, -apart)) || never_parallel(one, other) ||
                   strip_a.is_left_by(other, tolerance_) || strip_b.is_left_by(one, tolerance_);
        }
        return false;
    }

    static bool stays_ahead(const Cubic& curve, glm::dvec2 way) {
        return glm::dot(curve.from_handle - curve.from, way) >= 0 &&
               glm::dot(curve.to_handle - curve.from, way) >= 0 && glm::dot(curve.to - curve.from, way) > 0;
    }

    /// By Newton's method, from where their chords cross.
    bool converges(const Part& a, const Part& b) {
        Crossing guess = chord_crossing(a.curve, b.curve);
        for (int step = 0; step < 8 && is_within(guess, 0.25); ++step) {
            const glm::dvec2 gap = b.curve.at(guess.on_second) - a.curve.at(guess.on_first);
            const glm::dvec2 along_a = a.curve.velocity(guess.on_first);
            const glm::dvec2 along_b = b.curve.velocity(guess.on_second);
            guess.on_first += cross(gap, along_b) / cross(along_a, along_b);
            guess.on_second += cross(gap, along_a) / cross(along_a, along_b);
            if (std::abs(gap.x) + std::abs(gap.y) > tolerance_ / 16) continue;
            if (!is_within(guess, 1e-12)) return false;
            add({a.whole(guess.on_first), b.whole(guess.on_second)});
            return true;
        }
        return false;
    }

    void cross_chords(const Part& a, const Part& b) {
        const Crossing chords = chord_crossing(a.curve, b.curve);
        if (!is_within(chords, 1e-12)) return;
        const glm::dvec2 point = a.curve.from + (a.curve.to - a.curve.from) * chords.on_first;
        const std::optional<double> t = place_on(a.curve, point, tolerance_);
        const std::optional<double> u = place_on(b.curve, point, tolerance_);
        if (t && u) add({a.whole(*t), b.whole(*u)});
    }

    /// Unless the curves never part between it and one that is known.
    void add(Crossing crossing) {
        crossing = {std::clamp(crossing.on_first, 0.0, 1.0), std::clamp(crossing.on_second, 0.0, 1.0)};
        const auto is_the_same = [&](const Crossing& known) {
            return coincide(first_.part(known.on_first, crossing.on_first),
                            second_.part(known.on_second, crossing.on_second), tolerance_);
        };
        if (std::ranges::none_of(found_, is_the_same)) found_.push_back(crossing);
        // Two cubics cross nine times at most, so the rest would be rounding.
        if (found_.size() > shared_ + 9) steps_ = std::max(steps_, most_steps);
    }

    const Cubic& first_;
    const Cubic& second_;
    double tolerance_;
    std::vector<Crossing>& found_;
    std::size_t shared_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

std::optional<double> place_on(const Cubic& curve, glm::dvec2 point, double tolerance) {
    return place_on_part(curve, point, tolerance, 0);
}

bool coincide(const Cubic& a, const Cubic& b, double tolerance) {
    if (a.is_line() && b.is_line()) return true;
    const auto lies_on = [&](const Cubic& one, const Cubic& other) {
        return std::ranges::all_of(std::array{0.5, 0.2, 0.8}, [&](double t) {
            return place_on(other, one.at(t), tolerance).has_value();
        });
    };
    const auto is_near = [&](glm::dvec2 gap) { return glm::dot(gap, gap) <= tolerance * tolerance; };
    return (is_near(a.from_handle - b.from_handle) && is_near(a.to_handle - b.to_handle)) ||
           (lies_on(a, b) && lies_on(b, a));
}

bool is_straight(const Cubic& curve, double tolerance) {
    if (curve.is_line()) return true;
    if (curve.from != curve.to) return Strip(curve).width() <= tolerance;
    const glm::dvec2 out = curve.from_handle - curve.from;
    const glm::dvec2 in = curve.to_handle - curve.from;
    return std::abs(cross(out, in)) <= tolerance * std::max(glm::length(out), glm::length(in));
}

std::optional<double> loop_of(const Cubic& curve) {
    if (curve.is_line()) return std::nullopt;
    if (curve.from == curve.to) return 0.5;
    // With the curve as a t^3 + b t^2 + c t, its double point's two values of t have this sum and product.
    const auto [first, second, third] = legs_of(curve);
    const glm::dvec2 a = third - 2.0 * second + first;
    const glm::dvec2 b = 3.0 * (second - first);
    const glm::dvec2 c = 3.0 * first;
    const double sum = -cross(a, c) / cross(a, b);
    const double product = sum * sum - cross(b, c) / cross(a, b);
    const double half_span = std::sqrt(sum * sum / 4 - product);
    constexpr double slack = 0.01;
    const bool loops = half_span > 0 && std::abs(sum / 2 - 0.5) + half_span <= 0.5 + slack;
    return loops && std::abs(sum / 2 - 0.5) < 0.5 - slack ? std::optional(sum / 2) : std::nullopt;
}

std::optional<Cubic> reunited(const Cubic& first, const Cubic& second, double tolerance) {
    if (first.is_line() != second.is_line() || first.from == second.to) return std::nullopt;
    if (first.is_line()) {
        const Cubic whole = Cubic::line(first.from, second.to);
        return place_on(whole, first.to, tolerance) ? std::optional(whole) : std::nullopt;
    }
    // The handles at a split are in the ratio of the two parts.
    const double before = glm::distance(first.to_handle, first.to);
    const double t = before / (before + glm::distance(second.from, second.from_handle));
    if (!std::isnormal(t) || t == 1) return std::nullopt;
    // Carrying the longer part on magnifies its rounding the least.
    const Cubic carried = t > 0.5 ? first.part(0, 1 / t) : second.part(-t / (1 - t), 1);
    const Cubic whole{first.from, first.from + (carried.from_handle - carried.from),
                      second.to + (carried.to_handle - carried.to), second.to};
    const auto [front, back] = whole.split(t);
    const bool fits =
        std::max({glm::distance(front.from_handle, first.from_handle),
                  glm::distance(front.to_handle, first.to_handle), glm::distance(front.to, first.to),
                  glm::distance(back.from_handle, second.from_handle),
                  glm::distance(back.to_handle, second.to_handle)}) <= tolerance;
    return fits ? std::optional(whole) : std::nullopt;
}

std::size_t find_crossings(const Cubic& first, const Cubic& second, double tolerance,
                           std::vector<Crossing>& found) {
    return CrossingSearch(first, second, tolerance, found).run();
}

int Ray::winding(const Cubic& curve, std::optional<double> own) {
    const int across = 1 - axis;
    const Rect hull = curve.hull();
    if (hull.min[across] > start[across] || hull.max[across] <= start[across] ||
        hull.max[axis] < start[axis] - tolerance)
        return 0;
    const auto passage = [&](double ahead, glm::dvec2 way) {
        grazed = grazed || std::abs(ahead) < tolerance;
        return ahead > 0 ? sense(way) : 0;
    };
    const auto straddles = [&](glm::dvec2 from, glm::dvec2 to) {
        return (from[across] <= start[across]) != (to[across] <= start[across]);
    };
    if (curve.is_line() || hull.min[axis] > start[axis] + tolerance) {
        if (own || !straddles(curve.from, curve.to)) return 0;
        const glm::dvec2 way = curve.to - curve.from;
        const glm::dvec2 from = curve.from - start;
        return passage(from[axis] - from[across] / way[across] * way[axis], way);
    }

    // Stretch by stretch between the places where it turns back.
    const Polynomial height = Polynomial::of(curve, start, across == 0 ? glm::dvec2(1, 0) : glm::dvec2(0, 1));
    const double q =
        -(height.b + std::copysign(std::sqrt(height.b * height.b - 3 * height.a * height.c), height.b));
    std::array ends{q / (3 * height.a), height.c / q, 1.0};
    for (double& t : ends) t = t > 0 && t < 1 ? t : 1;
    if (ends[0] > ends[1]) std::swap(ends[0], ends[1]);
    int sum = 0;
    double low = 0;
    glm::dvec2 from = curve.from;
    for (const double high : ends) {
        const glm::dvec2 to = curve.at(high);
        if (straddles(from, to) && !(own >= low && own <= high))
            sum += passage(curve.at(height.root(low, high))[axis] - start[axis], to - from);
        low = high;
        from = to;
    }
    return sum;
}

}  // namespace scenery
