#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace scenery {

enum class Severity : std::uint8_t { warning, error };

/// Something wrong with a file: where, and why.
struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;      ///< Empty if no file is at fault.
    std::string location;  ///< A JSON pointer, or a line and column. Empty if the whole file is meant.
    std::string message;

    /// `file: location: message`, with `warning: ` before the message of a warning.
    [[nodiscard]] std::string text() const;

    bool operator==(const Diagnostic&) const = default;
};

/// Thrown for bad input and for jobs that fail. `what()` is the diagnostic's text.
class Error : public std::runtime_error {
public:
    explicit Error(Diagnostic diagnostic);
    Error(std::string file, std::string location, std::string message);

    [[nodiscard]] const Diagnostic& diagnostic() const noexcept { return diagnostic_; }

private:
    Diagnostic diagnostic_;
};

}  // namespace scenery
