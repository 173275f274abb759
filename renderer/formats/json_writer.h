#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/formats/json_document.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

/// The shortest text that reads back as `value`.
[[nodiscard]] std::string json_number(double value);

/// Writes JSON that diffs well: the caller says which containers get a line a child.
class JsonWriter {
public:
    enum class Layout : std::uint8_t { one_line, line_each };
    static constexpr std::size_t indent_width = 2;

    JsonWriter& begin_object(Layout layout = Layout::one_line) { return begin('{', '}', layout); }
    JsonWriter& begin_array(Layout layout = Layout::one_line) { return begin('[', ']', layout); }
    JsonWriter& end();

    /// Follow it with one value. `name` is plain ASCII; for users' text there is `text_key`.
    JsonWriter& key(std::string_view name);
    JsonWriter& text_key(std::string_view name);

    JsonWriter& raw(std::string_view json);
    JsonWriter& string(std::string_view text) { return raw(json_string(text)); }
    JsonWriter& number(double value) { return raw(json_number(value)); }
    JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
    JsonWriter& point(glm::dvec2 xy) { return begin_array().number(xy.x).number(xy.y).end(); }
    JsonWriter& members(const UnknownKeys& unknown);

    [[nodiscard]] std::string take() { return std::move(text_); }

private:
    struct Container {
        char closer;
        Layout layout;
        bool empty = true;
    };

    JsonWriter& begin(char opener, char closer, Layout layout);
    void separate();
    void break_line();

    std::string text_;
    std::vector<Container> open_;
    bool after_key_ = false;
};

}  // namespace scenery
