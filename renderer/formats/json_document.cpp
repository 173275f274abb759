#include "renderer/formats/json_document.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "renderer/formats/files.h"
#include "renderer/formats/json_node.h"
#include "renderer/formats/json_syntax.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

std::string line_and_column(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, starts_character) + 1);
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
        constexpr int number_overflow_id = 406;
        const bool overflowed = error.id == number_overflow_id;
        throw Error(document_.file_, line_and_column(text_, offset),
                    overflowed ? "this number is too large" : explain_json_syntax(text_));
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
