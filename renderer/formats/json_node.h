#pragma once

#include <scenery/error.h>
#include <scenery/types.h>

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "renderer/formats/json_document.h"

namespace scenery {

/// A JSON value that knows where it came from. Asking for what it is not throws `Error` with the file, the
/// JSON pointer, what was expected and what was found.
class JsonNode {
public:
    class Iterator {
    public:
        Iterator(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}
        JsonNode operator*() const { return {*document_, index_}; }
        Iterator& operator++() {
            index_ = (**this).end_index();
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonDocument* document_;
        std::uint32_t index_;
    };

    struct Children {
        Iterator first;
        Iterator last;
        std::size_t count;

        [[nodiscard]] Iterator begin() const { return first; }
        [[nodiscard]] Iterator end() const { return last; }
        [[nodiscard]] std::size_t size() const { return count; }
    };

    JsonNode(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}

    [[nodiscard]] JsonType type() const { return value().type; }
    [[nodiscard]] bool is(JsonType expected) const { return type() == expected; }
    /// Of a member of an object.
    [[nodiscard]] const std::string& key() const { return document_->keys_[value().key]; }

    [[nodiscard]] Children items() const;
    [[nodiscard]] Children members() const;
    /// A member that is absent or null is nothing.
    [[nodiscard]] std::optional<JsonNode> find(std::string_view name) const;
    [[nodiscard]] JsonNode operator[](std::string_view name) const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] double number(double min, double max) const;
    [[nodiscard]] std::int64_t integer(std::int64_t min, std::int64_t max) const;
    [[nodiscard]] std::string_view string() const;
    [[nodiscard]] Color color() const;
    /// The index of this string in `names`, in any letter case.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
    /// Fills `out` from an array of just that many numbers, each within `max_coordinate`. `expected`
    /// completes "expected ...".
    void numbers(std::span<double> out, std::string_view expected) const;
    /// `[x, y]`.
    [[nodiscard]] glm::dvec2 point() const;
    /// `[width, height]`, both above 0.
    [[nodiscard]] glm::dvec2 extent() const;

    /// This value as JSON on one line.
    [[nodiscard]] std::string json() const;
    /// The same, with each number as the file spells it.
    [[nodiscard]] std::string json_as_spelled() const;
    /// A JSON pointer. Quick when asked in file order.
    [[nodiscard]] std::string location() const;
    [[nodiscard]] Diagnostic diagnostic(Severity severity, std::string message) const;
    [[noreturn]] void fail(std::string message) const;
    /// Fails with "expected `what`, found ...".
    [[noreturn]] void fail_expecting(std::string_view what) const;

private:
    [[nodiscard]] const JsonDocument::Value& value() const { return document_->values_[index_]; }
    [[nodiscard]] bool is_container() const { return is(JsonType::array) || is(JsonType::object); }
    [[nodiscard]] std::uint32_t end_index() const { return is_container() ? value().extent.end : index_ + 1; }
    [[nodiscard]] Children children() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::string number_text(bool as_spelled) const;
    void append_json(std::string& out, std::size_t most, bool as_spelled = false) const;

    const JsonDocument* document_;
    std::uint32_t index_;
};

}  // namespace scenery
