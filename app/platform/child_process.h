#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>

namespace scenery {

/// Another program, found on the PATH and started with no shell, which reads what we write to it.
class ChildProcess {
public:
    /// Its standard output is the file `output`, which exists. Throws `std::system_error` if it cannot start.
    ChildProcess(std::span<const std::string> command, const std::filesystem::path& output);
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

    /// The name under which it can open its standard output again, to seek in it.
    static constexpr const char* own_output = "/dev/stdout";

private:
    struct CloseFile {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    [[nodiscard]] std::string last_words() const;

    std::unique_ptr<std::FILE, CloseFile> errors_{std::tmpfile()};
    int input_ = -1;
    std::mutex mutex_;
    int id_ = 0;  ///< 0 once it is gone, as the number may then be another's.
};

}  // namespace scenery
