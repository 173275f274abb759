#pragma once

#include <scenery/error.h>

#include <cstdint>
#include <deque>
#include <string>

namespace scenery {

enum class Tone : std::uint8_t { info, warning, error };

struct Message {
    Tone tone = Tone::info;
    std::string text;
    std::uint64_t number = 0;  ///< Counts from 1, so that a reader knows which it has seen.
};

/// The latest things said to the user, oldest first.
class Messages {
public:
    void say(Tone tone, std::string text);
    void report(const Diagnostic& diagnostic);

    /// Runs `job`. If it throws `Error`, reports that and returns false.
    template <typename Job>
    bool attempt(const Job& job) {
        try {
            job();
            return true;
        } catch (const Error& error) {
            report(error.diagnostic());
            ++failures_;
            return false;
        }
    }

    /// Makes all so far a thing of the past, since another document is open.
    void retire() { last_retired_ = last_number_; }
    [[nodiscard]] bool is_current(const Message& message) const { return message.number > last_retired_; }

    [[nodiscard]] const std::deque<Message>& all() const { return messages_; }
    [[nodiscard]] std::uint64_t last_number() const { return last_number_; }
    /// How many attempts have failed.
    [[nodiscard]] std::uint64_t failures() const { return failures_; }

private:
    std::deque<Message> messages_;
    std::uint64_t last_number_ = 0;
    std::uint64_t last_retired_ = 0;
    std::uint64_t failures_ = 0;
};

}  // namespace scenery
