#include <fmt/core.h>

#include "app/cli/commands.h"
#include "app/cli/report.h"

namespace scenery {

int run(const CheckCommand& command) {
    bool all_good = true;
    for (const std::filesystem::path& file : command.files) {
        const std::vector<Diagnostic> diagnostics = Scene::check(file);
        if (!report_all(diagnostics)) {
            all_good = false;
        } else {
            fmt::print("{}: ok{}\n", file.string(), diagnostics.empty() ? "" : ", with warnings");
        }
    }
    return all_good ? 0 : 1;
}

}  // namespace scenery
