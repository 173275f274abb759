#include "renderer/formats/svg/cascade.h"

#include <algorithm>
#include <memory>

#include "renderer/base/text.h"
#include "renderer/formats/pattern.h"
#include "renderer/formats/svg/scanner.h"
#include "renderer/formats/svg/selectors.h"

namespace scenery::svg {
namespace {

struct Block {
    std::vector<Declaration> plain;
    std::vector<Declaration> important;
    std::size_t bytes = 0;
};

struct Rule {
    Selector selector;
    std::shared_ptr<const Block> block;
};

/// Takes all before the first of `signs` that is outside quotes and brackets, and leaves that sign.
std::string_view take_until(std::string_view& text, std::string_view signs) {
    std::size_t at = 0;
    for (int depth = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (depth == 0 && signs.find(letter) != std::string_view::npos) break;
        if (letter == '"' || letter == '\'') at = std::min(text.find(letter, at + 1), text.size() - 1);
        if (letter == '(' || letter == '{') ++depth;
        if (letter == ')' || letter == '}') depth = std::max(depth - 1, 0);
    }
    const std::string_view taken = text.substr(0, at);
    text.remove_prefix(at);
    return taken;
}

/// The same, but the sign goes too.
std::string_view take_through(std::string_view& text, std::string_view signs) {
    const std::string_view taken = take_until(text, signs);
    if (!text.empty()) text.remove_prefix(1);
    return trimmed(taken);
}

Block parse_block(std::string_view text) {
    Block block{.bytes = text.size()};
    while (!text.empty()) {
        std::string_view rest = take_through(text, ";");
        const std::string_view name = take_through(rest, ":");
        const std::string_view value = take_through(rest, "!");
        if (!value.empty())
            (same_name(trimmed(rest), "important") ? block.important : block.plain).push_back({name, value});
    }
    return block;
}

/// Rules under `@media` and the like are left out. Returns false if any other is that may apply to a still
/// picture.
bool add_rules(std::string_view sheet, std::vector<Rule>& rules) {
    static const Pattern by_structure(R"(:(?:not|is|where|has|nth-|last-|only-|first-of))");
    bool are_all_read = true;
    while (!sheet.empty()) {
        std::string_view head = trimmed(take_until(sheet, "{;"));
        const bool has_block = sheet.starts_with('{');
        take_through(sheet, "{;");
        if (!has_block) continue;
        const auto block = std::make_shared<const Block>(parse_block(take_through(sheet, "}")));
        if (head.starts_with('@')) continue;
        while (!head.empty()) {
            const std::string_view text = take_through(head, ",");
            if (by_structure.match(text) || text.find('\\') != std::string_view::npos) are_all_read = false;
            if (auto selector = Selector::parse(text)) rules.push_back({std::move(*selector), block});
        }
    }
    return are_all_read;
}

class RuleIndex {
public:
    explicit RuleIndex(std::vector<Rule> rules) : rules_(std::move(rules)) {
        std::ranges::stable_sort(rules_, {}, [](const Rule& rule) { return rule.selector.specificity(); });
        for (std::size_t index = 0; index < rules_.size(); ++index)
            by_key_[rules_[index].selector.key()].push_back(index);
    }

    /// From the weakest to the strongest.
    std::vector<const Block*> blocks_for(const Element& element, std::size_t& steps_left) const {
        if (rules_.empty()) return {};
        std::vector<std::string_view> keys = words_of(element["class"]);
        keys.insert(keys.end(), {"", element.name});
        if (!element["id"].empty()) keys.push_back(element["id"]);
        std::vector<std::size_t> matching;
        for (const std::string_view key : keys) {
            const auto listed = by_key_.find(key);
            if (listed == by_key_.end() || steps_left == 0) continue;
            std::ranges::copy_if(listed->second, std::back_inserter(matching), [&](std::size_t index) {
                return rules_[index].selector.matches(element, steps_left);
            });
        }
        std::ranges::sort(matching);
        std::vector<const Block*> blocks(matching.size());
        std::ranges::transform(matching, blocks.begin(),
                               [&](std::size_t index) { return rules_[index].block.get(); });
        return blocks;
    }

private:
    std::vector<Rule> rules_;
    std::unordered_map<std::string_view, std::vector<std::size_t>> by_key_;
};

}  // namespace

Cascade::Cascade(ElementTree& tree) {
    std::vector<Rule> rules;
    for (const Element& element : tree.elements()) {
        if (element.name != "style" || (!element["type"].empty() && element["type"] != "text/css")) continue;
        std::string text;
        for (const Element* piece : element.children) text += piece->text;
        const std::string_view sheet = keep(text);
        if (!importer_ && sheet.find("@import") != std::string_view::npos) importer_ = &element;
        if (!add_rules(sheet, rules) && !unread_selector_) unread_selector_ = &element;
    }
    const RuleIndex index(std::move(rules));
    constexpr std::size_t steps_a_file = 20'000'000;
    constexpr std::size_t steps_an_element = 100;
    std::size_t steps_left = steps_a_file + steps_an_element * tree.elements().size();
    for (Element& element : tree.elements()) {
        if (element.name.empty()) continue;
        std::vector<const Block*> blocks = index.blocks_for(element, steps_left);
        for (const Block* block : blocks) {
            element.work += block->bytes;
            steps_left -= std::min(steps_left, block->bytes / 4);
        }
        if (steps_left == 0) tree.fail(element, "its style rules take more than the limit of steps to match");
        const std::string_view style = element["style"];
        const Block own = parse_block(style.find("/*") == std::string_view::npos ? style : keep(style));
        blocks.push_back(&own);
        for (const auto part : {&Block::plain, &Block::important}) {
            for (const Block* block : blocks)
                std::ranges::copy(block->*part, std::back_inserter(element.styles));
        }
    }
}

std::string_view Cascade::keep(std::string_view css) {
    std::string& kept = texts_.emplace_back();
    while (!css.empty()) {
        const std::string_view before = css.substr(0, css.find("/*"));
        kept += before;
        const std::size_t end = css.find("*/", before.size() + 2);
        css = end == std::string_view::npos ? "" : css.substr(end + 2);
    }
    return kept;
}

}  // namespace scenery::svg
