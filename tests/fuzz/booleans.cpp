#include <fuzzer/FuzzedDataProvider.h>

#include <array>

#include "renderer/base/assertion.h"
#include "tests/support/random_outlines.h"

namespace scenery {
namespace {

/// On a grid, or off it by about the distance at which two places become one.
glm::dvec2 fuzzed_point(FuzzedDataProvider& input) {
    constexpr std::array nudges{0.0, 0.0, 0.0, 0.0, 1e-9, -1e-6, 3e-6, 1e-3};
    const auto coordinate = [&] {
        const auto byte = input.ConsumeIntegral<std::uint8_t>();
        return (byte & 31) * 100.0 / 31 + nudges[byte >> 5];
    };
    return glm::dvec2{coordinate(), coordinate()};
}

Outline fuzzed_outline(FuzzedDataProvider& input) {
    const int kind = input.ConsumeIntegralInRange(0, 4);
    const glm::dvec2 first = fuzzed_point(input);
    if (kind == 0) return rectangle_outline(Rect::between(first, fuzzed_point(input)));
    if (kind == 1) return ellipse_outline(Rect::between(first, fuzzed_point(input)));
    if (kind == 2) return swept_disc(first, fuzzed_point(input), 400.0 / 31);
    std::vector<Contour> contours{{{{first}}}};
    for (int count = input.ConsumeIntegralInRange(0, 8); count > 0; --count) {
        const auto form = input.ConsumeIntegral<std::uint8_t>();
        if (form % 16 == 15) contours.emplace_back();
        PathNode& node = contours.back().nodes.emplace_back(PathNode{fuzzed_point(input)});
        if (kind == 4 && (form & 1) != 0) node.in = fuzzed_point(input);
        if (kind == 4 && (form & 2) != 0) node.out = fuzzed_point(input);
    }
    return Outline(std::move(contours));
}

}  // namespace
}  // namespace scenery

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    using namespace scenery;
    FuzzedDataProvider input(bytes, count);
    const Transform frame = input.PickValueInArray({Transform{}, Transform::of({1e8, -1e8}, 10),
                                                    Transform::of({0, 0}, 33, {1e-5, 1e-5}),
                                                    Transform::of({0, 0}, 45, {-1e9, 1e9})});
    const auto next_shape = [&] {
        const Outline outline = fuzzed_outline(input).transformed(frame);
        return FilledOutline{outline, input.ConsumeBool() ? FillRule::evenodd : FillRule::nonzero};
    };
    RandomOutlines samples(0);
    FilledOutline first = next_shape();
    for (int step = 0; step < 4 && input.remaining_bytes() > 0; ++step) {
        const auto op = static_cast<BooleanOp>(input.ConsumeIntegralInRange(0, 2));
        const FilledOutline second = next_shape();
        const Outline result = combined(first, second, op);
        SCENERY_ASSERT(std::isfinite(result.reach() + lines_outside(first.outline, second).reach()));
        const double margin = 0.02 * frame.axis_lengths().x;
        for (int sample = 0; sample < 20; ++sample)
            SCENERY_ASSERT(!is_wrong_at(frame(samples.anywhere()), result, first, second, op, margin));
        first = {result};
    }
    return 0;
}
