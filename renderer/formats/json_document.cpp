#include "renderer/formats/json_document.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "renderer/formats/files.h"
#include "renderer/formats/json_node.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

std::string line_and_column(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, starts_character) + 1);
}

/// Why parsing stopped at `token`, which ends at `offset`: the mistakes that people make by name, and the
/// rest in the parser's words.
std::string explain_syntax_error(std::string_view text, std::size_t offset, std::string_view parser_says) {
    constexpr std::string_view blanks = " \t\r\n";
    constexpr std::string_view digits = "0123456789";
    if (text.find_first_not_of(blanks) == std::string_view::npos) return "the file is empty";
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
        text.substr(0, 4).find('\0') != std::string_view::npos) {
        return "the file is UTF-16 or binary; save it as UTF-8 text";
    }
    const auto says = [&](std::string_view words) {
        return parser_says.find(words) != std::string_view::npos;
    };
    if (says("ill-formed UTF-8")) return "this text is not UTF-8; save the file as UTF-8";
    if (says("number overflow")) return "this number is too large";
    if (says("unexpected end of input"))
        return "the file ends too early; is it cut short, or a bracket left open?";
    if (says("forbidden character after backslash"))
        return R"(a backslash in text must be doubled (\\); in a path, write /)";
    if (text.substr(offset).starts_with('\'') || text.substr(offset).starts_with("\xe2\x80")) {
        return "text must be in straight double quotes (\")";
    }
    if (says("unexpected ']'; expected '[', '{', or a literal") ||
        says("unexpected '}'; expected string literal")) {
        return "a trailing comma before the closing bracket; remove it";
    }
    const std::size_t comma = text.find_last_not_of(digits, offset);
    if (says("unexpected number literal; expected string literal") && comma != std::string_view::npos &&
        text[comma] == ',') {
        return "a decimal comma; write numbers with a point, as in 0.5";
    }
    if (says("invalid literal")) {
        constexpr std::string_view separators = " \t\r\n,:[]{}";
        const std::string_view from_word = text.substr(text.substr(0, offset).find_last_of(separators) + 1);
        return fmt::format(
            "expected a number, text in double quotes, true, false or null, found the bare word {}",
            quoted_briefly(from_word.substr(0, from_word.find_first_of(separators))));
    }
    const std::string_view reason =
        parser_says.substr(std::min(parser_says.find("syntax error"), parser_says.size()));
    return std::string(reason.substr(0, std::min<std::size_t>(reason.find("; last read"), 200)));
}

/// False only if `json_number` is sure to give this decimal back as it is.
bool may_be_respelled(std::string_view decimal) {
    constexpr std::size_t exact_digits = 15;
    return decimal.size() > exact_digits || decimal.ends_with('0') ||
           decimal.find("0000") != std::string_view::npos ||
           std::ranges::any_of(decimal, [](char c) { return c == 'e' || c == 'E'; });
}

}  // namespace

/// Receives the parser's events.
class JsonDocument::Builder {
public:
    Builder(JsonDocument& document, std::string_view text) : document_(document), text_(text) {}

    bool null() { return add(JsonType::null, 0); }
    bool boolean(bool value) { return add(JsonType::boolean, value ? 1 : 0); }
    bool number_unsigned(std::uint64_t value) { return add_integer(value); }
    bool string(const std::string& value) { return add_text(JsonType::string, value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(JsonType::object); }
    bool start_array(std::size_t /*size*/) { return open(JsonType::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    /// Only for a number with a minus sign.
    bool number_integer(std::int64_t value) { return value == 0 ? add_spelled(0, "-0") : add_integer(value); }

    bool number_float(double value, const std::string& text) {
        return may_be_respelled(text) ? add_spelled(value, text) : add(JsonType::number, value);
    }

    bool key(const std::string& name) {
        const auto [known, is_new] =
            key_numbers_.try_emplace(name, static_cast<std::uint32_t>(document_.keys_.size()));
        if (is_new) document_.keys_.push_back(name);
        key_ = known->second;
        open_keys_.push_back(key_);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) {
        const std::size_t offset = std::min(position == 0 ? 0 : position - 1, text_.size());
        throw Error(document_.file_, line_and_column(text_, offset),
                    explain_syntax_error(text_, offset, error.what()));
    }

private:
    bool add(JsonType type, double number) {
        if (document_.values_.size() == max_json_values) {
            throw Error(document_.file_, "",
                        fmt::format("the file holds more than the limit of {} values", max_json_values));
        }
        if (!open_.empty()) ++document_.values_[open_.back()].extent.size;
        document_.values_.push_back({type, false, key_, {number}});
        return true;
    }

    template <typename Integer>
    bool add_integer(Integer value) {
        if (std::abs(static_cast<double>(value)) < 0x1p53)
            return add(JsonType::number, static_cast<double>(value));
        add_text(JsonType::number, std::to_string(value));
        document_.values_.back().is_long_integer = true;
        return true;
    }

    bool add_spelled(double number, std::string text) {
        // The parser hands it over with the decimal point of the C locale that is set.
        std::ranges::replace(text, ',', '.');
        document_.spellings_.emplace_back(document_.values_.size(), store(text));
        return add(JsonType::number, number);
    }

    bool add_text(JsonType type, std::string_view text) {
        add(type, 0);
        document_.values_.back().extent = store(text);
        return true;
    }

    Extent store(std::string_view text) {
        document_.text_ += text;
        return {static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(document_.text_.size())};
    }

    bool open(JsonType type) {
        if (open_.size() == max_nesting) {
            throw Error(document_.file_, "",
                        fmt::format("values are nested deeper than the limit of {} levels", max_nesting));
        }
        add(type, 0);
        open_.push_back(static_cast<std::uint32_t>(document_.values_.size() - 1));
        document_.values_.back().extent = {0, UINT32_MAX};
        return true;
    }

    bool close() {
        Value& container = document_.values_[open_.back()];
        container.extent.end = static_cast<std::uint32_t>(document_.values_.size());
        if (container.type == JsonType::object) {
            const auto keys = open_keys_.end() - container.extent.size;
            std::sort(keys, open_keys_.end());
            if (const auto twice = std::adjacent_find(keys, open_keys_.end()); twice != open_keys_.end()) {
                JsonNode(document_, open_.back())
                    .fail(fmt::format("duplicate key {}; keep one of them",
                                      quoted_briefly(document_.keys_[*twice])));
            }
            open_keys_.erase(keys, open_keys_.end());
        }
        open_.pop_back();
        return true;
    }

    JsonDocument& document_;
    std::string_view text_;
    std::vector<std::uint32_t> open_;
    std::vector<std::uint32_t> open_keys_;
    std::unordered_map<std::string, std::uint32_t> key_numbers_;
    std::uint32_t key_ = 0;
};

JsonDocument::JsonDocument(std::string_view text, std::string file) : file_(std::move(file)) {
    Builder builder(*this, text);
    nlohmann::json::sax_parse(text.begin(), text.end(), &builder, nlohmann::json::input_format_t::json,
                              /*strict=*/true, /*ignore_comments=*/true);
}

JsonDocument::JsonDocument(const std::filesystem::path& file)
    : JsonDocument(read_file(file), display_name(file)) {}

JsonNode JsonDocument::root() const {
    return {*this, 0};
}

}  // namespace scenery
