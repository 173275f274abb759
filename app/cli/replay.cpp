#include "app/cli/commands.h"

namespace scenery {

int run(const ReplayCommand& /*command*/) {
    throw Error("", "", "this command is not built yet");
}

}  // namespace scenery
