#include "app/editor/messages.h"

#include <utility>

namespace scenery {

void Messages::say(Tone tone, std::string text) {
    // Room for all the warnings and errors that one file can give.
    constexpr std::size_t most_kept = 2500;
    messages_.push_back({tone, std::move(text), ++last_number_});
    if (messages_.size() > most_kept) messages_.pop_front();
}

void Messages::report(const Diagnostic& diagnostic) {
    say(diagnostic.severity == Severity::error ? Tone::error : Tone::warning, diagnostic.text());
}

}  // namespace scenery
