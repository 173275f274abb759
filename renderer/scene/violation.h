#pragma once

#include <cmath>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace scenery {

/// A value that no scene may hold.
struct Violation {
    std::string_view key;  ///< As a `.scene` file has it.
    std::string message;
};

/// Checks values one after another, and keeps the first violation.
class RuleCheck {
public:
    void range(std::string_view key, double value, double min, double max) {
        if (std::isnan(value) || value < min || value > max) out_of_range(key, value, min, max);
    }
    void range(std::string_view key, glm::dvec2 pair, double min, double max) {
        range(key, pair.x, min, max);
        range(key, pair.y, min, max);
    }
    void coordinate(std::string_view key, glm::dvec2 pair);
    /// Of either sign.
    void scale(std::string_view key, glm::dvec2 pair);
    void refuse(std::string_view key, std::string message);

    std::optional<Violation> violation;

private:
    void out_of_range(std::string_view key, double value, double min, double max);
};

}  // namespace scenery
