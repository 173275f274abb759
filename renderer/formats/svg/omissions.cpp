#include "renderer/formats/svg/omissions.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace scenery::svg {
namespace {

constexpr std::size_t most_examples = 3;

}  // namespace

void Omissions::note(const Element& where, std::string_view what, std::string_view example) {
    const auto is_same = [&](const Omission& each) { return each.what == what && each.example == example; };
    if (std::ranges::none_of(noted_, is_same) &&
        std::cmp_less(std::ranges::count(noted_, what, &Omission::what), most_examples))
        noted_.push_back({&where, what, std::string(example)});
}

std::optional<Diagnostic> Omissions::warning(const ElementTree& tree) const {
    std::vector<std::string> kinds;
    for (const Omission& first : noted_) {
        if (&*std::ranges::find(noted_, first.what, &Omission::what) != &first) continue;
        std::string details;
        for (const Omission& each : noted_) {
            if (each.what == first.what && !each.example.empty()) details += each.example + ", ";
        }
        kinds.push_back(fmt::format("{} ({}{})", first.what, details, tree.place_of(*first.where)));
    }
    if (kinds.empty()) return std::nullopt;
    return Diagnostic{Severity::warning, tree.file(), "",
                      fmt::format("not drawn as the file has it: {}", fmt::join(kinds, "; "))};
}

}  // namespace scenery::svg
