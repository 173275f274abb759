#include "materials/finish.h"

#include <algorithm>

namespace scenery {

const std::array<FinishSpec, 6>& finish_specs() {
    static const std::array<FinishSpec, 6> specs{{
        {Finish::brick, "brick", {8, 8}, {100, 38}, {0xb5, 0x53, 0x3c}, Kind::wall},
        {Finish::wood, "wood", {3, 6}, {320, 64}, {0x9a, 0x6b, 0x42}, Kind::wall},
        {Finish::grass, "grass", {16, 16}, {44, 36}, {0x5d, 0x94, 0x45}, Kind::background},
        {Finish::carpet, "carpet", {16, 16}, {34, 26}, {0x7d, 0x3b, 0x4a}, Kind::background},
        {Finish::concrete, "concrete", {4, 4}, {280, 190}, {0xa8, 0xa8, 0xa2}, Kind::background},
        {Finish::paint, "paint", {1, 1}, {1, 1}, {0xe8, 0xe2, 0xd4}, Kind::wall},
    }};
    return specs;
}

const FinishSpec& spec_of(Finish finish) {
    return finish_specs()[static_cast<std::size_t>(finish)];
}

std::optional<Finish> find_finish(std::string_view name) {
    for (const FinishSpec& spec : finish_specs()) {
        if (same_name(spec.name, name)) return spec.finish;
    }
    return std::nullopt;
}

std::string_view name_of(Kind kind) {
    return kind == Kind::wall ? "wall" : "background";
}

bool same_name(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

}  // namespace scenery
