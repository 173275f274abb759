#include "app/ui/background_export.h"

#include "renderer/formats/files.h"

namespace scenery {
namespace {

bool has_no_errors(Messages& messages, const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) messages.report(diagnostic);
    return std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity) == 0;
}

}  // namespace

BackgroundExport::BackgroundExport(Editor& editor, RenderJob job, GlLoader loader)
    : editor_(editor),
      job_(std::move(job)),
      rendering_(job_.scene, job_.order, loader, editor.renderer_options(),
                 [&editor](const std::vector<Diagnostic>& found) {
                     return has_no_errors(editor.session.messages, found);
                 }) {
    editor.picture_export.running = {job_.order.file.filename().string()};
}

bool BackgroundExport::advance() {
    Messages& messages = editor_.session.messages;
    if (editor_.picture_export.running->is_cancelled) {
        messages.say(Tone::info, "The export was cancelled, and nothing was written");
        return false;
    }
    if (rendering_.must_wait()) return true;
    Rendering::State state = Rendering::State::working;
    if (!messages.attempt([&] { state = rendering_.step(); })) return false;
    note_progress();
    if (state == Rendering::State::working) return true;
    if (const std::optional<Diagnostic> warning = rendering_.warning()) messages.report(*warning);
    const std::string name = display_name(job_.order.file);
    state == Rendering::State::done ? messages.say(Tone::info, "Exported " + name)
                                    : messages.say(Tone::error, name + " was not written");
    return false;
}

void BackgroundExport::note_progress() {
    PictureExport::Running& running = *editor_.picture_export.running;
    running.done = rendering_.progress();
    if (!first_step_) first_step_ = {Clock::now(), running.done};
    if (const double since = running.done - first_step_->second; since > 0)
        running.seconds_left = std::chrono::duration<double>(Clock::now() - first_step_->first).count() /
                               since * (1 - running.done);
}

}  // namespace scenery
