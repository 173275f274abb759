#include "app/editor/replay/player.h"

#include <thread>
#include <utility>

#include "app/editor/files/hot_reload.h"
#include "app/platform/console.h"
#include "app/platform/free_memory.h"
#include "app/platform/stop_signals.h"

namespace scenery {

void Player::wait(double seconds) {
    constexpr double frame_seconds = 1.0 / 60;
    const double start = now();
    double passed = 0;
    do {
        const double frame_start = now();
        editor.update(frame_start);
        const double before = std::exchange(passed, std::min(frame_start - start, seconds));
        editor.timeline.advance(passed - before);
        if (passed == seconds && !editor.dragging()) editor.hot_reload().finish(frame_start);
        draw();
        serve();
        const double next_frame = std::min(frame_start + frame_seconds, start + seconds);
        std::this_thread::sleep_for(std::chrono::duration<double>(next_frame - now()));
    } while (passed < seconds);
}

void Player::input(const std::function<void()>& give) {
    const Messages& messages = session.messages;
    const std::uint64_t failures = messages.failures();
    give();
    editor.files.finish_loading();
    if (messages.failures() == failures) return;
    print_messages(messages.last_number() - 1);
    throw Error("", "", messages.all().back().text);
}

Stats Player::stats() {
    Stats stats = host_.renderer().stats();
    // The renderer knows only of the scene as it was last drawn.
    stats.surfaces = session.items().surface_count();
    stats.items = session.items().size();
    return stats;
}

bool Player::serve() {
    const HostRequests requests = editor.take_requests();
    if (requests.release) {
        host_.renderer().release();
        return_free_memory();
    }
    editor.update_budget(host_.renderer());
    if (!requests.export_png.empty()) host_.screenshot(editor, Pacing::settled, requests.export_png);
    if (requests.export_scene) {
        const std::vector<std::string> losses =
            export_scene(session.scene(), *requests.export_scene, host_.loader(), [](double) {});
        editor.note_exported(*requests.export_scene);
        for (const std::string& loss : losses)
            session.messages.report(warning_of_loss(*requests.export_scene, loss));
    }
    for (const Diagnostic& diagnostic : host_.renderer().take_diagnostics())
        session.messages.report(diagnostic);
    if (!std::exchange(changed_on_disk_, editor.changed_on_disk()) && changed_on_disk_) {
        session.messages.report({Severity::warning, editor.name_of_changed_file(), "",
                                 "the file has changed, but is not reloaded over unsaved edits"});
    }
    print_messages(session.messages.last_number());
    return !requests.quit;
}

double Player::now() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Player::print_messages(std::uint64_t up_to) {
    if (printed_ == up_to) return;
    for (const Message& message : session.messages.all()) {
        if (message.number > printed_ && message.number <= up_to && message.tone != Tone::info)
            write_to_errors(message.text + '\n');
    }
    printed_ = up_to;
}

Stats replay(const Script& script, Editor& editor, ReplayHost& host) {
    Player player(editor, host);
    // Scripts that were written before items snapped to each other must go on placing things where they did.
    editor.options.snap_to_items = player.first_version > 1;
    editor.options.picks_in_direct = player.first_version > 1;
    // And those from before tiles could be picked, panning with the right button.
    editor.options.map.right_button_picks = player.first_version > 1 || editor.session.source().imported;
    for (const Diagnostic& warning : script.warnings) editor.session.messages.report(warning);
    player.serve();
    for (const ReplayStep& step : script.steps) {
        try {
            step.run(player);
            if (!player.serve()) break;
            const Stoppable between_steps(host.renderer().stats());
        } catch (const Error& error) {
            if (error.diagnostic().file == script.json->file()) throw;
            step.node.fail(error.what());
        }
    }
    return player.stats();
}

}  // namespace scenery
