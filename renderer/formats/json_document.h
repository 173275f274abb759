#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "renderer/base/text.h"

namespace scenery {

class JsonNode;

enum class JsonType : std::uint8_t { null, boolean, number, string, array, object };

/// Parsed JSON as one flat array of values in file order: a tenth of the memory of a tree. It accepts
/// comments and a UTF-8 byte-order mark, and refuses duplicate keys and deep nesting.
class JsonDocument {
public:
    /// Throws `Error` with the line and column. `file` is for messages.
    JsonDocument(std::string_view text, std::string file);
    explicit JsonDocument(const std::filesystem::path& file);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    /// Nodes are valid as long as the document.
    [[nodiscard]] JsonNode root() const;
    [[nodiscard]] const std::string& file() const { return file_; }

private:
    friend class JsonNode;
    class Builder;

    /// A run of `text_`, or a container's count of children and the index just past its last descendant.
    struct Extent {
        std::uint32_t size;
        std::uint32_t end;
    };

    struct Value {
        JsonType type;
        bool is_long_integer;  ///< Too long for a double; held as digits in `extent`.
        std::uint32_t key;     ///< Indexes `keys_`.
        union {
            double number;
            Extent extent;
        };
    };

    std::string file_;
    std::vector<Value> values_;
    std::vector<std::string> keys_;
    std::string text_;
    /// Runs of `text_` for the numbers that `json_number` may spell otherwise, by their index in `values_`.
    std::vector<std::pair<std::uint32_t, Extent>> spellings_;

    /// The path last walked to find a location, so that many messages in file order cost one walk.
    struct Step {
        std::uint32_t value;
        std::uint32_t position;
    };
    mutable std::vector<Step> last_path_;
};

}  // namespace scenery
