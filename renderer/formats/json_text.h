#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Finds the parts of JSON as it is spelled, comments and blanks included. The text must be valid:
// `JsonDocument` has read it, or `JsonWriter` wrote it.

namespace scenery {

/// An item or a member. Its parts are in the order of the text, with any comma between `gap` and `remark`.
struct JsonChildText {
    std::string_view lead;  ///< Blanks and comments before it.
    std::string_view head;  ///< From a member's key up to its value; empty for an item.
    std::string_view value;
    std::string_view gap;
    std::string_view remark;  ///< Comments that end its line.

    /// A member's key, as `json_string` would spell it.
    [[nodiscard]] std::string key() const;
};

struct JsonContainerText {
    std::string_view opening;  ///< The bracket, and comments that end its line.
    std::vector<JsonChildText> children;
    std::string_view closing;  ///< Blanks and comments, and the bracket.

    /// The value of the member whose `key()` this is; empty if there is none.
    [[nodiscard]] std::string_view find(std::string_view quoted_key) const;
};

/// A whole file's one value, without what surrounds it.
[[nodiscard]] std::string_view root_of_json(std::string_view text);

/// Of an array or an object.
[[nodiscard]] JsonContainerText split_json(std::string_view container);

/// What `JsonDocument` counts against its limits.
struct JsonMeasure {
    std::size_t values = 0;
    std::size_t nesting = 0;
};

[[nodiscard]] JsonMeasure measure_json(std::string_view text);

}  // namespace scenery
