#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/platform/console.h"
#include "app/platform/headless_context.h"
#include "renderer/formats/files.h"

namespace scenery {

int run(const ExportCommand& command) {
    const std::filesystem::path& output = command.request.file;
    if (const auto refusal = why_not_an_export(output)) throw UsageError("--output: " + *refusal);
    if (command.names_godot && !has_extension(output, {".tscn"}))
        throw UsageError("--godot: it is only for a .tscn");
    const Scene scene = Scene::load(command.file);
    if (!report_all(diagnostics_of(scene, {.hidden_too = true, .whole_worlds = true}))) return 1;

    const HeadlessContext context(command.device);
    std::optional<ProgressBar> bar;
    if (errors_go_to_terminal()) bar.emplace("Exporting");
    const std::vector<std::string> losses =
        export_scene(scene, command.request, HeadlessContext::loader(), [&](double done) {
            if (bar) bar->show(static_cast<std::uint64_t>(done * 100), 100);
        });
    bar.reset();
    for (const std::string& loss : losses) report(warning_of_loss(command.request, loss));
    return 0;
}

}  // namespace scenery
