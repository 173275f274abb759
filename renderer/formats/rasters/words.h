#pragma once

#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Words and numbers in the text that surveys and GIS programs write.

namespace scenery {

/// Room for the largest double, written out in full.
inline constexpr std::size_t max_word_bytes = 400;

/// With a decimal point, and any white space around it. May be NaN, and is infinite if too large.
[[nodiscard]] std::optional<double> parse_decimal(std::string_view text);

/// Only the letters and digits, in lower case, so that "US survey foot" and "us_survey_foot" are the same.
[[nodiscard]] std::string folded_name(std::string_view name);

/// Splits a stream at white space, in constant memory. Every failure throws `Error` with the line.
class WordReader {
public:
    /// `stream` must outlive this object. `file` is for messages.
    WordReader(std::istream& stream, std::string file);

    /// Moves on, and returns false at the end, where the word is empty.
    bool next();
    [[nodiscard]] const std::string& word() const { return word_; }

    /// The word as a number, with a decimal point or a decimal comma.
    [[nodiscard]] std::optional<double> number();
    /// Fails if the numbers had commas, and any of them could as well have set off thousands.
    void require_clear_commas() const;

    [[noreturn]] void fail(std::string message) const;
    [[noreturn]] void fail_expecting(std::string_view what) const;

private:
    bool fill_block();

    std::istream& stream_;
    std::string file_;
    std::vector<char> block_;
    std::string_view unread_;
    char previous_ = 0;
    std::size_t line_ = 1;
    std::string word_;
    std::size_t word_line_ = 1;
    bool has_decimal_commas_ = false;
    std::string unclear_word_;
    std::size_t unclear_line_ = 0;
};

}  // namespace scenery
