#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace scenery {

/// How a value goes from one key, or shot, to the next.
enum class Ease : std::uint8_t {
    smooth,  ///< Flows through the keys, and slows only where it turns back or comes to rest.
    linear,
    in,
    out,
    hold,
    in_out,  ///< From rest to rest.
};

inline constexpr auto ease_names =
    std::to_array<std::string_view>({"smooth", "linear", "in", "out", "hold", "in_out"});

/// A key of one number.
struct EasedKey {
    double time = 0;
    double value = 0;
    Ease ease = Ease::smooth;
};

/// The way from one key to the next, with their neighbours.
struct EasedStretch {
    std::optional<EasedKey> before;
    EasedKey from;
    EasedKey to;
    std::optional<EasedKey> after;

    /// How much of the way it has come, from 0 to 1. It never goes back, so it overshoots neither key.
    [[nodiscard]] double share_at(double time) const;
};

}  // namespace scenery
