#pragma once

namespace scenery {

/// Prints the place and the condition to standard error, and aborts.
[[noreturn]] void fail_assertion(const char* condition, const char* file, int line) noexcept;

}  // namespace scenery

/// Aborts on misuse, in every build: `NDEBUG` has no say. Bad input throws `Error` instead.
#define SCENERY_ASSERT(...) \
    ((__VA_ARGS__) ? void() : ::scenery::fail_assertion(#__VA_ARGS__, __FILE__, __LINE__))
