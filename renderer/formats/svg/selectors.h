#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "renderer/formats/svg/element_tree.h"

namespace scenery::svg {

/// Of CSS: by element, class, id, attribute, `:root` and `:first-child`, with all four combinators.
class Selector {
public:
    /// Nothing for one that has anything else, such as `:hover`, and so matches nothing in a still picture.
    [[nodiscard]] static std::optional<Selector> parse(std::string_view text);

    /// Counts its steps off `steps_left`, and gives up when there are none.
    [[nodiscard]] bool matches(const Element& element, std::size_t& steps_left) const;
    /// Its numbers of ids, of classes and the like, and of elements.
    [[nodiscard]] std::array<int, 3> specificity() const { return specificity_; }
    /// An id, a class or a name that all that it matches has. May be empty.
    [[nodiscard]] std::string_view key() const;

private:
    struct Test {
        std::string_view attribute;  ///< Empty for a pseudo-class.
        char comparison = 0;         ///< The sign before `=`, or that itself; 0 if any value will do.
        std::string_view value;

        [[nodiscard]] bool holds_for(const Element& element) const;
    };
    struct Step {
        char combinator = ' ';  ///< With the step before it.
        std::string_view name;
        std::vector<Test> tests;
    };

    bool parse_test(std::string_view& text, Step& step);
    [[nodiscard]] bool matches(std::size_t index, const Element& element, std::size_t& steps_left) const;

    std::vector<Step> steps_;
    std::array<int, 3> specificity_{};
};

/// What white space parts.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text);

}  // namespace scenery::svg
