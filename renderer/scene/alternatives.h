#pragma once

#include <cstddef>
#include <variant>

namespace scenery {

/// The alternative of that index, with its defaults. Visit it to reach the code of a kind that a file names.
template <typename Variant, std::size_t First = 0>
[[nodiscard]] Variant default_alternative(std::size_t index) {
    if constexpr (First + 1 < std::variant_size_v<Variant>) {
        if (index != First) return default_alternative<Variant, First + 1>(index);
    }
    return Variant(std::in_place_index<First>);
}

}  // namespace scenery
