#include "renderer/base/assertion.h"

#include <cstdio>
#include <cstdlib>

namespace scenery {

void fail_assertion(const char* condition, const char* file, int line) noexcept {
    std::fprintf(stderr, "scenery: %s:%d: assertion failed: %s\n", file, line, condition);
    std::abort();
}

}  // namespace scenery
