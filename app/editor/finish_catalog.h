#pragma once

#include <scenery/types.h>

#include <span>
#include <string_view>

// What the palette says about the built-in finishes.

namespace scenery {

struct NamedTint {
    std::string_view name;
    Color color;
};

/// Those that suit it, besides its own. Empty unless it is built in.
[[nodiscard]] std::span<const NamedTint> suggested_tints(std::string_view finish);

/// Whether `search` is part of its name, of what it is used for, or of the name of one of those tints.
[[nodiscard]] bool finish_matches(std::string_view finish, std::string_view search);

}  // namespace scenery
