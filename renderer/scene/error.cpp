#include <scenery/error.h>

#include <utility>

namespace scenery {

std::string Diagnostic::text() const {
    std::string line;
    if (!file.empty()) line += file + ": ";
    if (!location.empty()) line += location + ": ";
    if (severity == Severity::warning) line += "warning: ";
    return line + message;
}

Error::Error(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.text()), diagnostic_(std::move(diagnostic)) {}

Error::Error(std::string file, std::string location, std::string message)
    : Error(Diagnostic{Severity::error, std::move(file), std::move(location), std::move(message)}) {}

}  // namespace scenery
