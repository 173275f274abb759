#include "renderer/formats/rasters/words.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "renderer/base/text.h"

namespace scenery {
namespace {

/// DOS ends a text file with 0x1a.
bool separates_words(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == '\x1a';
}

/// As "1,234" is, and "0,234", "1,23" and "1234,567" are not.
bool could_be_thousands(std::string_view number) {
    if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
    const std::size_t comma = number.find(',');
    return comma >= 1 && comma <= 3 && number[0] != '0' && number.size() == comma + 4;
}

}  // namespace

std::optional<double> parse_decimal(std::string_view text) {
    while (!text.empty() && separates_words(text.back())) text.remove_suffix(1);
    while (!text.empty() && separates_words(text.front())) text.remove_prefix(1);
    if (text.starts_with('+')) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument) return std::nullopt;
    const std::string_view rest = text.substr(end - text.data());
    // Microsoft's C library writes 1.#QNAN, -1.#IND and 1.#INF.
    if (rest.starts_with('#') && std::abs(value) == 1) return std::numeric_limits<double>::quiet_NaN();
    if (!rest.empty()) return std::nullopt;
    if (error == std::errc{}) return value;
    const bool is_tiny = text.find('-', 1) != std::string_view::npos;
    return is_tiny ? 0 : std::numeric_limits<double>::infinity();
}

std::string folded_name(std::string_view name) {
    std::string folded;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z') folded += static_cast<char>(letter - 'A' + 'a');
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) folded += letter;
    }
    return folded;
}

WordReader::WordReader(std::istream& stream, std::string file)
    : stream_(stream), file_(std::move(file)), block_(std::size_t{64} << 10) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    fill_block();
    if (unread_.starts_with(byte_order_mark)) unread_.remove_prefix(byte_order_mark.size());
}

bool WordReader::fill_block() {
    stream_.read(block_.data(), std::ssize(block_));
    if (stream_.bad()) fail("cannot read the file");
    unread_ = {block_.data(), static_cast<std::size_t>(stream_.gcount())};
    return !unread_.empty();
}

bool WordReader::next() {
    word_.clear();
    while (!unread_.empty() || fill_block()) {
        const char letter = unread_.front();
        if (separates_words(letter)) {
            if (!word_.empty()) break;
            if (letter == '\r' || (letter == '\n' && previous_ != '\r')) ++line_;
        } else {
            word_line_ = line_;
            if (word_.size() == max_word_bytes)
                fail_expecting(fmt::format("a word within the limit of {} bytes", max_word_bytes));
            word_ += letter;
        }
        previous_ = letter;
        unread_.remove_prefix(1);
    }
    return !word_.empty();
}

std::optional<double> WordReader::number() {
    const std::size_t comma = word_.find(',');
    if (comma == std::string::npos) return parse_decimal(word_);
    // A comma at either end is from a list.
    if (comma == 0 || comma + 1 == word_.size()) return std::nullopt;
    std::string with_point = word_;
    with_point[comma] = '.';
    const std::optional<double> value = parse_decimal(with_point);
    if (value && !could_be_thousands(word_)) has_decimal_commas_ = true;
    if (value && unclear_word_.empty()) {
        unclear_word_ = word_;
        unclear_line_ = word_line_;
    }
    return value;
}

void WordReader::require_clear_commas() const {
    if (has_decimal_commas_ || unclear_word_.empty()) return;
    throw Error(file_, fmt::format("line {}", unclear_line_),
                fmt::format("the comma in {} may set off decimals or thousands; write decimal points, and "
                            "nothing between thousands",
                            quoted_briefly(unclear_word_)));
}

void WordReader::fail(std::string message) const {
    throw Error(file_, fmt::format("line {}", word_line_), std::move(message));
}

void WordReader::fail_expecting(std::string_view what) const {
    if (word_.empty()) fail(fmt::format("expected {}, but the file ends; it may be truncated", what));
    const bool is_list = word_.find_first_of(",;") != std::string::npos;
    fail(fmt::format("expected {}, found {}{}", what, quoted_briefly(word_),
                     is_list ? "; only spaces or tabs go between values, not commas or semicolons" : ""));
}

}  // namespace scenery
