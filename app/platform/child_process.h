#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace scenery {

/// Another program, found on the PATH and started with no shell, which reads what we write to it.
class ChildProcess {
public:
    /// Its last argument will be a name by which it can write the file `output`, which exists, and seek in
    /// it. That name never starts with a dash. Throws `std::system_error` if it cannot start.
    ChildProcess(std::vector<std::string> command, const std::filesystem::path& output);
    /// Kills it, if it has not ended.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Returns false if it has stopped reading.
    [[nodiscard]] bool write(std::span<const std::byte> bytes) const;
    /// Ends its input and waits. Nothing if it ends well; else how it ended, and the last that it said.
    [[nodiscard]] std::optional<std::string> wait();
    /// From any thread. A `write` or a `wait` then returns soon.
    void kill();

private:
    struct State;

    /// `how`, and the last lines of `errors`.
    [[nodiscard]] static std::string with_last_words(const std::string& how, std::FILE* errors);

    std::unique_ptr<State> state_;
};

}  // namespace scenery
