#pragma once

#include <functional>
#include <string_view>

#include "renderer/formats/scene_context.h"

namespace scenery {

/// Reads keys into values that may hold something already. `parse` makes a value of a `JsonNode`.
class KeyReader {
public:
    /// With `changes_only` no key is required.
    KeyReader(JsonObject& object, bool changes_only) : object_(object), changes_only_(changes_only) {}

    template <typename Value, typename Parse>
    void required(std::string_view key, Value& value, const Parse& parse) {
        if (const auto node = changes_only_ ? object_.find(key) : object_[key])
            value = std::invoke(parse, *node);
    }

    /// `null` leaves it as it is.
    template <typename Value, typename Parse>
    void optional(std::string_view key, Value& value, const Parse& parse) {
        if (const auto node = object_.find(key)) value = std::invoke(parse, *node);
    }

    /// `null` empties it.
    template <typename Value, typename Parse>
    void clearable(std::string_view key, Value& value, const Parse& parse) {
        if (changes_only_ && is_given(key)) value = {};
        optional(key, value, parse);
    }

    [[nodiscard]] std::optional<JsonNode> find(std::string_view key) { return object_.find(key); }
    [[nodiscard]] const JsonNode& node() const { return object_.node(); }

    /// Even as `null`.
    [[nodiscard]] bool is_given(std::string_view key) const {
        for (const JsonNode member : object_.node().members()) {
            if (member.key() == key) return true;
        }
        return false;
    }

private:
    JsonObject& object_;
    bool changes_only_;
};

/// What the reader of a kind of item may need to know.
struct ItemContext {
    ReadContext& file;
    std::span<const OwnFinish> finishes;
    const std::string& id;  ///< Empty if it has none yet.
};

/// Reads an enumeration, whose `names` are in its order.
template <typename Choice>
auto one_of(std::span<const std::string_view> names) {
    return [names](const JsonNode& node) { return static_cast<Choice>(node.choice(names)); };
}

/// Unless it is the first, which is the default.
template <typename Choice>
void write_choice(std::string_view key, Choice choice, std::span<const std::string_view> names,
                  JsonWriter& out) {
    if (choice != Choice{}) out.key(key).string(names[static_cast<std::size_t>(choice)]);
}

/// Its limits are left to `find_violation`.
[[nodiscard]] inline double read_number(const JsonNode& node) {
    return node.number();
}

/// Two numbers, or one for both.
[[nodiscard]] inline glm::dvec2 read_factors(const JsonNode& node) {
    return node.is(JsonType::array) ? node.point() : glm::dvec2(node.number());
}

}  // namespace scenery
