#include <fmt/core.h>

#include "app/cli/commands.h"
#include "app/platform/headless_context.h"

namespace scenery {

int run(const DevicesCommand& /*command*/) {
    fmt::print("{}\n", describe(list_devices()));
    return 0;
}

}  // namespace scenery
