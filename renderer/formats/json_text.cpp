#include "renderer/formats/json_text.h"

#include <algorithm>

#include "renderer/formats/json_node.h"

namespace scenery {
namespace {

// Each of these returns the offset just past what starts at `at`.

std::size_t past_string(std::string_view text, std::size_t at) {
    for (++at; text[at] != '"'; ++at) {
        if (text[at] == '\\') ++at;
    }
    return at + 1;
}

/// A line comment ends before its line break.
std::size_t past_comment(std::string_view text, std::size_t at) {
    if (text[at + 1] == '*') return text.find("*/", at + 2) + 2;
    return std::min(text.find_first_of("\r\n", at), text.size());
}

std::size_t past_filler(std::string_view text, std::size_t at) {
    while (text[at] == '/' || static_cast<unsigned char>(text[at]) <= ' ')
        at = text[at] == '/' ? past_comment(text, at) : at + 1;
    return at;
}

std::size_t past_value(std::string_view text, std::size_t at) {
    if (text[at] == '"') return past_string(text, at);
    if (text[at] != '[' && text[at] != '{')
        return std::min(text.find_first_of(",]} \t\r\n/", at), text.size());
    for (std::size_t depth = 0;;) {
        switch (text[at]) {
            case '"': at = past_string(text, at); continue;
            case '/': at = past_comment(text, at); continue;
            case '[':
            case '{': ++depth; break;
            case ']':
            case '}':
                if (--depth == 0) return at + 1;
                break;
            default: break;
        }
        ++at;
    }
}

/// `at` itself unless comments, and nothing else, are left on the line.
std::size_t past_remark(std::string_view text, std::size_t at) {
    for (std::size_t end = at;;) {
        const std::size_t next = text.find_first_not_of(" \t", end);
        if (text[next] != '/') return text[next] == '\n' || text[next] == '\r' ? end : at;
        end = past_comment(text, next);
    }
}

std::size_t past_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return text.starts_with(mark) ? mark.size() : 0;
}

}  // namespace

std::string JsonChildText::key() const {
    const std::string_view quoted = head.substr(0, past_string(head, 0));
    if (quoted.find('\\') == std::string_view::npos) return std::string(quoted);
    return json_string(JsonDocument(quoted, "").root().string());
}

std::string_view JsonContainerText::find(std::string_view quoted_key) const {
    const auto found = std::ranges::find(children, quoted_key, &JsonChildText::key);
    return found == children.end() ? std::string_view() : found->value;
}

std::string_view root_of_json(std::string_view text) {
    const std::size_t begin = past_filler(text, past_byte_order_mark(text));
    return text.substr(begin, past_value(text, begin) - begin);
}

JsonContainerText split_json(std::string_view container) {
    std::size_t at = 0;
    const auto take = [&](std::size_t end) {
        const std::string_view part = container.substr(at, end - at);
        at = end;
        return part;
    };
    JsonContainerText parts{.opening = take(past_remark(container, 1))};
    while (past_filler(container, at) + 1 < container.size()) {
        JsonChildText& child = parts.children.emplace_back();
        child.lead = take(past_filler(container, at));
        if (container.front() == '{') {
            const std::size_t colon = past_filler(container, past_string(container, at));
            child.head = take(past_filler(container, colon + 1));
        }
        child.value = take(past_value(container, at));
        if (const std::size_t next = past_filler(container, at); container[next] == ',') {
            child.gap = take(next);
            ++at;
        }
        child.remark = take(past_remark(container, at));
    }
    parts.closing = take(container.size());
    return parts;
}

JsonMeasure measure_json(std::string_view text) {
    // Every value but the root follows a comma, or the bracket of a container that is not empty.
    JsonMeasure measure{.values = 1};
    std::size_t depth = 0;
    std::size_t at = past_filler(text, past_byte_order_mark(text));
    do {
        const char next = text[at];
        at = next == '"' ? past_string(text, at) : next == '/' ? past_comment(text, at) : at + 1;
        if (next == ',') ++measure.values;
        if (next == ']' || next == '}') --depth;
        if (next != '[' && next != '{') continue;
        measure.nesting = std::max(measure.nesting, ++depth);
        at = past_filler(text, at);
        if (text[at] != ']' && text[at] != '}') ++measure.values;
    } while (depth > 0);
    return measure;
}

}  // namespace scenery
