#include "app/cli/commands.h"

namespace scenery {

int run(const TerrainBakeCommand& /*command*/) {
    throw Error("", "", "this command is not built yet");
}

int run(const TerrainHeightCommand& /*command*/) {
    throw Error("", "", "this command is not built yet");
}

}  // namespace scenery
