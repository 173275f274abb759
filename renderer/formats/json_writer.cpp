#include "renderer/formats/json_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace scenery {

std::string json_number(double value) {
    return fmt::format("{}", value == 0 ? 0.0 : value);
}

JsonWriter& JsonWriter::begin(char opener, char closer, Layout layout) {
    raw({&opener, 1});
    open_.push_back({closer, layout});
    return *this;
}

JsonWriter& JsonWriter::end() {
    const Container closed = open_.back();
    open_.pop_back();
    if (closed.layout == Layout::line_each && !closed.empty) break_line();
    text_ += closed.closer;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    raw("\"").text_.append(name).append("\": ");
    after_key_ = true;
    return *this;
}

JsonWriter& JsonWriter::text_key(std::string_view name) {
    string(name).text_ += ": ";
    after_key_ = true;
    return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    if (!std::exchange(after_key_, false) && !open_.empty()) separate();
    text_ += json;
    return *this;
}

JsonWriter& JsonWriter::members(const UnknownKeys& unknown) {
    for (const UnknownKey& member : unknown) text_key(member.key).raw(member.json);
    return *this;
}

void JsonWriter::separate() {
    Container& container = open_.back();
    const bool first = std::exchange(container.empty, false);
    if (!first) text_ += ',';
    if (container.layout == Layout::line_each) {
        break_line();
    } else if (!first) {
        text_ += ' ';
    }
}

void JsonWriter::break_line() {
    text_ += '\n';
    text_.append(indent_width * std::ranges::count(open_, Layout::line_each, &Container::layout), ' ');
}

}  // namespace scenery
