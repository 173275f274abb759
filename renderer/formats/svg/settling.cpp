#include "renderer/formats/svg/settling.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "renderer/geometry/limits.h"

namespace scenery::svg {
namespace {

/// These leave room for the groups that it is put in.
constexpr std::size_t deepest_plain_group = max_group_depth / 2;
constexpr std::size_t deepest_group = max_group_depth - 5;

bool only_gathers(const Item& item) {
    return item.is_group() && *item.group() == GroupItem{} && item.visible;
}

void add_settled(Reading& reading, ItemBranch branch, std::size_t depth, Branches& siblings) {
    if (depth > deepest_plain_group && only_gathers(branch.item)) {
        for (ItemBranch& inner : branch.items) {
            place(inner, branch.item.placement.transform());
            inner.item.opacity *= branch.item.opacity;
            add_settled(reading, std::move(inner), depth, siblings);
        }
        return;
    }
    const Element* named = reading.tree.find(branch.item.id);
    const Element& element = named ? *named : reading.tree.root();
    if (depth > deepest_group)
        reading.tree.fail(
            element, fmt::format("groups that clip or fade are nested deeper than the limit of {} levels",
                                 deepest_group));
    if (const std::optional<Violation> violation = find_violation(branch.item)) {
        reading.omissions.note(element, past_limits, violation->message);
        return;
    }
    for (ItemBranch& inner : std::exchange(branch.items, {}))
        add_settled(reading, std::move(inner), depth + 1, branch.items);
    siblings.push_back(std::move(branch));
}

void give_ids(ItemBranch& drawing) {
    std::unordered_set<std::string> taken;
    std::vector<Item*> lacking;
    for_each_in_branch(drawing, [&](Item& item) {
        if (item.id.empty() || !taken.insert(item.id).second) lacking.push_back(&item);
    });
    std::unordered_map<std::string, std::size_t> counts;
    for (Item* item : lacking) {
        const std::string stem(!item->id.empty() ? item->id : item->surface() ? "shape" : item->type_name());
        do item->id = fmt::format("{}-{}", stem, ++counts[stem]);
        while (!taken.insert(item->id).second);
    }
}

}  // namespace

void settle(Reading& reading, ItemBranch& drawing) {
    Branches settled;
    add_settled(reading, std::move(drawing), 1, settled);
    drawing = as_one(std::move(settled));
    give_ids(drawing);
}

}  // namespace scenery::svg
