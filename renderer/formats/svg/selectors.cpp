#include "renderer/formats/svg/selectors.h"

#include <algorithm>

#include "renderer/formats/svg/limits.h"
#include "renderer/formats/svg/scanner.h"

namespace scenery::svg {
namespace {

std::string_view take_name(std::string_view& text) {
    const std::string_view name = text.substr(0, text.find_first_of(" \t\r\n\f.#[]:>+~*^$|=()"));
    text.remove_prefix(name.size());
    return name;
}

}  // namespace

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.push_back(text.substr(0, text.find_first_of(spaces)));
    return words;
}

bool Selector::Test::holds_for(const Element& element) const {
    if (attribute.empty()) return value == "root" ? !element.parent : !element.previous;
    const std::string_view own = element[attribute];
    switch (comparison) {
        case '=': return own == value;
        case '~': return std::ranges::count(words_of(own), value) > 0;
        case '^':
        case '|': return own.starts_with(value);
        case '$': return own.ends_with(value);
        case '*': return own.find(value) != std::string_view::npos;
        default: return !own.empty();
    }
}

std::optional<Selector> Selector::parse(std::string_view text) {
    Selector selector;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        Step& step = selector.steps_.emplace_back();
        if (text.substr(0, 1).find_first_of(">+~") == 0) {
            step.combinator = text[0];
            text = trimmed(text.substr(1));
        }
        const std::size_t length = text.size();
        if (text.starts_with('*')) text.remove_prefix(1);
        step.name = take_name(text);
        if (!step.name.empty()) ++selector.specificity_[2];
        while (text.substr(0, 1).find_first_of(".#[:") == 0) {
            if (!selector.parse_test(text, step)) return std::nullopt;
        }
        if (text.size() == length || selector.steps_.size() > max_depth) return std::nullopt;
    }
    return selector.steps_.empty() ? std::nullopt : std::optional(std::move(selector));
}

bool Selector::parse_test(std::string_view& text, Step& step) {
    const char sign = text[0];
    text.remove_prefix(1);
    const std::string_view name = take_name(text);
    ++specificity_[sign == '#' ? 0 : 1];
    if (sign == '.') step.tests.push_back({"class", '~', name});
    if (sign == '#') step.tests.push_back({"id", '=', name});
    if (sign == ':') step.tests.push_back({"", 0, name});
    if (sign != '[') return sign == ':' ? name == "root" || name == "first-child" : !name.empty();
    const std::size_t end = text.find(']');
    if (end == std::string_view::npos || name.empty()) return false;
    const std::string_view rest = trimmed(text.substr(0, end));
    std::string_view value = trimmed(rest.substr(rest.find('=') + 1));
    if (value.size() >= 2 && (value[0] == '"' || value[0] == '\'')) value = value.substr(1, value.size() - 2);
    step.tests.push_back({name, rest.empty() ? '\0' : rest[0], value});
    text.remove_prefix(end + 1);
    return true;
}

std::string_view Selector::key() const {
    for (const Test& test : steps_.back().tests) {
        if ((test.attribute == "class" && test.comparison == '~') ||
            (test.attribute == "id" && test.comparison == '='))
            return test.value;
    }
    return steps_.back().name;
}

bool Selector::matches(const Element& element, std::size_t& steps_left) const {
    return matches(steps_.size() - 1, element, steps_left);
}

bool Selector::matches(std::size_t index, const Element& element, std::size_t& steps_left) const {
    const Step& step = steps_[index];
    steps_left -= std::min(steps_left,
                           1 + step.tests.size() * (element.attributes.size() + element["class"].size()) / 8);
    if (steps_left == 0 || (!step.name.empty() && step.name != element.name) ||
        !std::ranges::all_of(step.tests, [&](const Test& test) { return test.holds_for(element); }))
        return false;
    if (index == 0) return true;
    const auto way = step.combinator == ' ' || step.combinator == '>' ? &Element::parent : &Element::previous;
    for (const Element* other = element.*way; other && steps_left > 0; other = other->*way) {
        if (matches(index - 1, *other, steps_left)) return true;
        if (step.combinator == '>' || step.combinator == '+') break;
    }
    return false;
}

}  // namespace scenery::svg
