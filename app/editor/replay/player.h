#pragma once

#include <chrono>
#include <functional>

#include "app/editor/replay/replay.h"

namespace scenery {

/// What the steps of a replay act on.
class Player {
public:
    Player(Editor& edited, ReplayHost& host) : editor(edited), session(edited.session), host_(host) {}

    /// However a replay ends, it leaves no recovery file, unless it is killed.
    ~Player() { editor.files.close(); }
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    void draw(Pacing pacing = Pacing::lockstep) { host_.draw(editor, pacing); }
    void screenshot(const std::filesystem::path& file) { host_.screenshot(editor, Pacing::lockstep, file); }
    /// Draws for that much real time, as the window would, with its file watching and its recovery file.
    void wait(double seconds);
    /// Gives the editor input, which never throws, and throws if that made something fail.
    void input(const std::function<void()>& give);
    [[nodiscard]] Stats stats();

    /// Does what the editor has asked of its host, and prints its warnings and errors. False if it has quit.
    bool serve();

    Editor& editor;
    Session& session;
    /// Of the scene that the script was started on. With 1, the script may be older than version 2.
    const int first_version = session.document().settings.version;

private:
    [[nodiscard]] double now() const;
    void print_messages(std::uint64_t up_to);

    ReplayHost& host_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::uint64_t printed_ = 0;
    bool changed_on_disk_ = false;
};

}  // namespace scenery
