#include "renderer/formats/json_syntax.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "renderer/base/text.h"

namespace scenery {
namespace {

constexpr std::string_view json_blanks = " \t\r\n";
constexpr std::string_view json_digits = "0123456789";
constexpr std::string_view json_punctuation = "{}[]:,";
constexpr std::string_view json_word_ends = " \t\r\n{}[]:,\"/";
constexpr std::string_view json_cut_short =
    "the file ends too early; is it cut short, or a bracket left open?";

bool is_json_number(std::string_view word) {
    const auto skip_one_of = [&](std::string_view characters) {
        const bool found = !word.empty() && characters.find(word.front()) != std::string_view::npos;
        if (found) word.remove_prefix(1);
        return found;
    };
    const auto skip_digits = [&] {
        bool any = false;
        while (skip_one_of(json_digits)) any = true;
        return any;
    };
    skip_one_of("-");
    if (!skip_one_of("0") && !skip_digits()) return false;
    if (skip_one_of(".") && !skip_digits()) return false;
    if (!skip_one_of("eE")) return word.empty();
    skip_one_of("+-");
    return skip_digits() && word.empty();
}

/// The UTF-16 code unit of the `\uXXXX` that `text` starts with.
std::optional<unsigned> escaped_code_unit(std::string_view text) {
    if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
    unsigned unit = 0;
    const char* const end = std::to_address(text.begin() + 6);
    return std::from_chars(&text[2], end, unit, 16).ptr == end ? std::optional(unit) : std::nullopt;
}

/// Walks JSON, with comments, up to its first mistake.
class JsonMistakeFinder {
public:
    explicit JsonMistakeFinder(std::string_view text) : rest_(text) {}

    [[nodiscard]] std::string find() {
        while (true) {
            if (Mistake mistake = skip_blanks_and_comments()) return *mistake;
            if (rest_.empty()) return std::string(next_ == Next::end ? "this is not JSON" : json_cut_short);
            if (Mistake mistake = read_token()) return *mistake;
            if (Mistake mistake = place_token()) return *mistake;
            previous_ = token_;
        }
    }

private:
    using Mistake = std::optional<std::string>;
    enum class Next : std::uint8_t { value, key, colon, comma, end };

    [[nodiscard]] Mistake skip_blanks_and_comments() {
        while (true) {
            rest_.remove_prefix(std::min(rest_.find_first_not_of(json_blanks), rest_.size()));
            if (rest_.starts_with("//")) {
                rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
            } else if (rest_.starts_with("/*")) {
                const std::size_t end = rest_.find("*/", 2);
                if (end == std::string_view::npos) return "a comment that starts with /* is never closed";
                rest_.remove_prefix(end + 2);
            } else {
                return std::nullopt;
            }
        }
    }

    void take_token(std::size_t bytes) {
        token_ = rest_.substr(0, bytes);
        rest_.remove_prefix(token_.size());
    }

    [[nodiscard]] Mistake read_token() {
        if (rest_.front() == '"') return read_string();
        if (json_punctuation.find(rest_.front()) != std::string_view::npos) {
            take_token(1);
            return std::nullopt;
        }
        if (rest_.front() == '\'' || rest_.starts_with("\xe2\x80"))
            return "text must be in straight double quotes (\")";
        take_token(rest_.find_first_of(json_word_ends, 1));
        if (token_ == "true" || token_ == "false" || token_ == "null" || is_json_number(token_))
            return std::nullopt;
        if (token_.find_first_not_of("0123456789+-.eE") == std::string_view::npos &&
            token_.find_first_of(json_digits) != std::string_view::npos)
            return fmt::format("expected a number such as 5, -0.5 or 1e3, found {}", quoted_briefly(token_));
        return fmt::format(
            "expected a number, text in double quotes, true, false or null, found the bare word {}",
            quoted_briefly(token_));
    }

    [[nodiscard]] Mistake read_string() {
        std::size_t at = 1;
        Mistake mistake;
        while (at < rest_.size() && rest_[at] != '"' && !mistake) mistake = pass_character(at);
        if (!is_utf8(rest_.substr(0, at))) return "this text is not UTF-8; save the file as UTF-8";
        if (mistake) return mistake;
        if (at >= rest_.size()) return "the file ends too early; is it cut short, or a quote left open?";
        take_token(at + 1);
        return std::nullopt;
    }

    /// Moves `at` past a byte or an escape of a string.
    [[nodiscard]] Mistake pass_character(std::size_t& at) const {
        const std::string_view from = rest_.substr(at++);
        if (from[0] == '\n' || from[0] == '\r')
            return R"(the line ends inside text; close its quote, or write a line break as \n)";
        if (static_cast<unsigned char>(from[0]) < ' ')
            return fmt::format("a control character in text must be written as {}",
                               json_string(from.substr(0, 1)));
        if (from[0] != '\\' || from.size() == 1) return std::nullopt;
        if (std::string_view(R"("\/bfnrt)").find(from[1]) != std::string_view::npos) {
            ++at;
            return std::nullopt;
        }
        const std::optional<unsigned> unit = escaped_code_unit(from);
        if (!unit) return R"(a backslash in text must be doubled (\\); in a path, write /)";
        at += 5;
        if (*unit < 0xd800 || *unit > 0xdfff) return std::nullopt;
        const unsigned second = escaped_code_unit(from.substr(6)).value_or(0);
        if (*unit >= 0xdc00 || second < 0xdc00 || second > 0xdfff)
            return fmt::format("{} is half of a surrogate pair, and lacks its other half", from.substr(0, 6));
        at += 6;
        return std::nullopt;
    }

    [[nodiscard]] Mistake place_token() {
        const char first = token_.front();
        if (!closers_.empty() && first == closers_.back()) {
            if (previous_ == ",") return "a trailing comma before the closing bracket; remove it";
            if (next_ == Next::comma || previous_ == "{" || previous_ == "[") {
                closers_.pop_back();
                return end_value();
            }
        }
        switch (next_) {
            case Next::value:
                if (first == '{') return open('}', Next::key);
                if (first == '[') return open(']', Next::value);
                return json_punctuation.find(first) == std::string_view::npos ? end_value()
                                                                              : expected("a value");
            case Next::key:
                if (previous_ == "," && touches_previous() &&
                    json_digits.find(first) != std::string_view::npos)
                    return "a decimal comma; write numbers with a point, as in 0.5";
                return first == '"' ? go_on_to(Next::colon) : expected("a key in double quotes");
            case Next::colon: return first == ':' ? go_on_to(Next::value) : expected("a colon after the key");
            case Next::comma:
                if (first == ',') return go_on_to(closers_.back() == '}' ? Next::key : Next::value);
                return expected(fmt::format("a comma or {}", closers_.back()));
            case Next::end: break;
        }
        return expected("the end of the file");
    }

    [[nodiscard]] Mistake go_on_to(Next next) {
        next_ = next;
        return std::nullopt;
    }

    [[nodiscard]] Mistake open(char closer, Next next) {
        closers_.push_back(closer);
        return go_on_to(next);
    }

    [[nodiscard]] Mistake end_value() { return go_on_to(closers_.empty() ? Next::end : Next::comma); }

    [[nodiscard]] Mistake expected(std::string_view what) const {
        return fmt::format("expected {}, found {}", what, cut_short(std::string(token_)));
    }

    [[nodiscard]] bool touches_previous() const {
        return previous_.data() + previous_.size() == token_.data();
    }

    std::string_view rest_;
    std::string_view token_;
    std::string_view previous_;
    std::vector<char> closers_;  ///< Of the open objects and arrays.
    Next next_ = Next::value;
};

}  // namespace

std::string explain_json_syntax(std::string_view text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
        text.substr(0, 4).find('\0') != std::string_view::npos)
        return "the file is UTF-16 or binary; save it as UTF-8 text";
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    if (text.find_first_not_of(json_blanks) == std::string_view::npos) return "the file is empty";
    // The parser stops at a zero byte, such as a crash leaves in a file.
    return JsonMistakeFinder(text.substr(0, text.find('\0'))).find();
}

}  // namespace scenery
