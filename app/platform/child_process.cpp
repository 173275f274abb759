#include "app/platform/child_process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>
#include <vector>

namespace scenery {

ChildProcess::ChildProcess(std::span<const std::string> command, const std::filesystem::path& output) {
    // Not a pipe, as writing to a broken one raises a signal.
    std::array<int, 2> ends{};
    if (!errors_ || ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category());

    std::vector<std::string> words(command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output.c_str(), O_WRONLY, 0);
    ::posix_spawn_file_actions_adddup2(&streams, ends[1], STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&streams, ::fileno(errors_.get()), STDERR_FILENO);
    const int failure = ::posix_spawnp(&id_, arguments.front(), &streams, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&streams);
    ::close(ends[1]);
    if (failure != 0) {
        ::close(ends[0]);
        throw std::system_error(failure, std::generic_category());
    }
    input_ = ends[0];
}

ChildProcess::~ChildProcess() {
    kill();
    if (id_ != 0) ::waitpid(id_, nullptr, 0);
    ::close(input_);
}

bool ChildProcess::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

std::optional<std::string> ChildProcess::wait() {
    ::shutdown(input_, SHUT_WR);
    siginfo_t end{};
    while (::waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    {
        const std::scoped_lock lock(mutex_);
        ::waitpid(std::exchange(id_, 0), nullptr, 0);
    }
    if (end.si_status == 0) return std::nullopt;
    const std::string said = last_words();
    return fmt::format("{} {}{}{}", end.si_code == CLD_EXITED ? "ended with status" : "was killed by signal",
                       end.si_status, said.empty() ? "" : ": ", said);
}

void ChildProcess::kill() {
    const std::scoped_lock lock(mutex_);
    if (id_ != 0) ::kill(id_, SIGKILL);
    ::shutdown(input_, SHUT_WR);
}

std::string ChildProcess::last_words() const {
    constexpr std::size_t most_lines = 3;
    if (std::fseek(errors_.get(), 0, SEEK_SET) != 0) return {};
    std::vector<std::string> lines;
    for (std::array<char, 400> line{}; std::fgets(line.data(), line.size(), errors_.get());) {
        if (lines.size() == most_lines) lines.erase(lines.begin());
        std::string& text = lines.emplace_back(line.data());
        text.erase(text.find_last_not_of("\r\n ") + 1);
    }
    return fmt::format("{}", fmt::join(lines, "; "));
}

}  // namespace scenery
