#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "renderer/formats/json_text.h"

namespace scenery {

/// Writes JSON in the manner of an existing file: with its comments, line breaks and indentation.
class JsonRewriter {
public:
    /// A child to be written.
    struct Entry {
        std::optional<std::size_t> old;  ///< The child of the old container whose comments it has.
        std::string_view head;
        std::string_view remark;  ///< Of one that comes from another container.
    };

    explicit JsonRewriter(std::string_view file);

    void copy(std::string_view text) { text_ += text; }
    /// A value from `JsonWriter`, or one laid out as that would.
    void add(std::string_view value);
    /// `old` with other children, of which `write_value` writes each by its index. Of a child that goes, the
    /// comments above it stay. `fresh` is the same container from `JsonWriter`.
    void rewrite(const JsonContainerText& old, std::string_view fresh, std::span<const Entry> entries,
                 const std::function<void(std::size_t)>& write_value);

    [[nodiscard]] std::string take() { return std::move(text_); }

private:
    [[nodiscard]] std::string indentation() const;
    void add_indented(std::string_view value, std::string_view indent);
    void add_filler(std::string_view filler);
    void add_comments(std::string_view comments);
    void add_comments_of(std::span<const JsonChildText> gone);

    std::string text_;
    std::string_view line_break_;
    std::string_view indent_step_ = "  ";
    bool in_comment_ = false;  ///< What comes next needs a line of its own.
};

}  // namespace scenery
