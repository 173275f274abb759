#pragma once

#include <cstdint>

namespace scenery {

/// Folds `value` into `hash`. The same on every machine.
[[nodiscard]] constexpr std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15 + 0x2545f4914f6cdd1d;
    return hash ^ hash >> 29;
}

}  // namespace scenery
