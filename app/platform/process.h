#pragma once

#include <cstdint>

namespace scenery {

/// Milliseconds since this process started.
[[nodiscard]] double process_age_ms();

/// The most memory that this process has had resident.
[[nodiscard]] std::uint64_t peak_rss_bytes();

[[nodiscard]] bool errors_go_to_terminal();

}  // namespace scenery
