#include "app/platform/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

namespace scenery {

struct ChildProcess::State {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> errors{std::tmpfile(), std::fclose};
    int input = -1;
    std::mutex mutex;
    pid_t id = 0;  ///< 0 once it is gone, as the number may then be another's.
};

ChildProcess::ChildProcess(std::vector<std::string> command, const std::filesystem::path& output)
    : state_(std::make_unique<State>()) {
    // Not a pipe, as writing to a broken one raises a signal.
    std::array<int, 2> ends{};
    if (!state_->errors || ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category());

    command.emplace_back("/dev/stdout");
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) arguments[index] = command[index].data();
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output.c_str(), O_WRONLY, 0);
    ::posix_spawn_file_actions_adddup2(&streams, ends[1], STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&streams, ::fileno(state_->errors.get()), STDERR_FILENO);
    const int failure =
        ::posix_spawnp(&state_->id, arguments.front(), &streams, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&streams);
    ::close(ends[1]);
    if (failure != 0) {
        ::close(ends[0]);
        throw std::system_error(failure, std::generic_category());
    }
    state_->input = ends[0];
}

ChildProcess::~ChildProcess() {
    kill();
    if (state_->id != 0) ::waitpid(state_->id, nullptr, 0);
    ::close(state_->input);
}

bool ChildProcess::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::send(state_->input, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

std::optional<std::string> ChildProcess::wait() {
    ::shutdown(state_->input, SHUT_WR);
    siginfo_t end{};
    while (::waitid(P_PID, static_cast<id_t>(state_->id), &end, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    {
        const std::scoped_lock lock(state_->mutex);
        ::waitpid(std::exchange(state_->id, 0), nullptr, 0);
    }
    if (end.si_status == 0) return std::nullopt;
    const char* how = end.si_code == CLD_EXITED ? "ended with status" : "was killed by signal";
    return with_last_words(fmt::format("{} {}", how, end.si_status), state_->errors.get());
}

void ChildProcess::kill() {
    const std::scoped_lock lock(state_->mutex);
    if (state_->id != 0) ::kill(state_->id, SIGKILL);
    ::shutdown(state_->input, SHUT_WR);
}

}  // namespace scenery
