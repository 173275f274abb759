#include "renderer/formats/expansion.h"

#include <fmt/core.h>

#include "cache/hash.h"
#include "renderer/formats/finish_expansion.h"
#include "renderer/formats/override_names.h"
#include "renderer/formats/overriding.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/prefab_art.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

std::size_t hash_of_overrides(const Overrides& overrides) {
    const std::hash<std::string> hash_of_text;
    std::size_t hash = 0;
    for_each_override(overrides, [&](const Override& each) {
        hash = hash_combine(hash, hash_of_text(each.id));
        hash = hash_combine(hash, std::hash<ImageRef>()(each.image));
        for (const UnknownKey& key : each.keys) hash = hash_combine(hash, hash_of_text(key.json));
    });
    return hash;
}

std::string cycle_through(std::span<const std::string_view> names) {
    std::string chain;
    for (const std::string_view name : names) chain += quoted_briefly(name) + " holds ";
    return fmt::format("a prefab cannot hold itself, and this is a cycle: {}{}", chain,
                       quoted_briefly(names.front()));
}

std::string nested_too_deep(const std::string& what) {
    return fmt::format("{} nests groups and prefabs deeper than the limit of {} levels", what,
                       max_group_depth);
}

/// Those that were edited, and those that hold one of them.
std::set<std::string> stale_prefabs(const Document& document) {
    const ItemTree& tree = document.items;
    std::multimap<std::string, std::string> holders;
    for (const ItemId prefab : tree.children(prefab_shelf)) {
        for_each_inside(tree, prefab, [&](ItemId item) {
            if (!tree[item].instance()) return;
            for (std::string& held : prefabs_named_by(*tree[item].instance()))
                holders.emplace(std::move(held), tree[prefab].id);
        });
    }
    std::set<std::string> stale = document.expansions.edited;
    for (std::vector<std::string> waiting(stale.begin(), stale.end()); !waiting.empty();) {
        auto [holder, end] = holders.equal_range(waiting.back());
        waiting.pop_back();
        for (; holder != end; ++holder) {
            if (stale.insert(holder->second).second) waiting.push_back(holder->second);
        }
    }
    return stale;
}

/// Returns the first thing that has gone wrong with one. What was wrong before must not block other edits.
std::optional<Diagnostic> refresh_finishes(Document& document, Expander& expander) {
    const auto has_problem = [](const OwnFinish& finish) {
        return finish.art && !finish.art->problem.empty();
    };
    const std::vector<OwnFinish> before = document.settings.finishes;
    if (const std::vector<Diagnostic> refusals = expand_finishes(document, expander); !refusals.empty())
        return Diagnostic{.message = refusals.front().message};
    for (std::size_t index = 0; index < before.size(); ++index) {
        const OwnFinish& finish = document.settings.finishes[index];
        if (has_problem(finish) && !has_problem(before[index]))
            return Diagnostic{.message = finish.art->problem};
    }
    return std::nullopt;
}

}  // namespace

PartsRef Expander::parts_of(const InstanceItem& instance) {
    PartsRef plain = parts_of(instance.prefab);
    if (instance.overrides->empty() || plain->is_marker) return plain;
    const std::size_t hash = hash_of_overrides(*instance.overrides);
    for (auto [known, end] = overridden_.equal_range(hash); known != end; ++known) {
        if (known->second->plain == plain && known->second->overrides == instance.overrides)
            return known->second;
    }
    parts_made_ += plain->count;
    if (auto problem = part_count_problem(parts_made_)) return marker_parts(std::move(*problem));
    const auto parts_of_prefab = [&](std::string_view name) { return parts_of(name); };
    PartsRef parts =
        within_limits(overridden_parts(document_, instance, plain, parts_of_prefab),
                      fmt::format("with its overrides, the prefab {}", quoted_briefly(instance.prefab)));
    return overridden_.emplace(hash, std::move(parts))->second;
}

PartsRef Expander::parts_of(std::string_view prefab) {
    auto& made = document_.expansions.by_name;
    if (const auto known = made.find(prefab); known != made.end()) return known->second;
    if (const LinkedPrefab* link = find_link(document_, prefab)) return link->content->parts;
    const std::optional<ItemId> own = document_.items.find_prefab(prefab);
    if (!own) return marker_parts(no_such_prefab(document_, prefab));
    if (const auto again = std::ranges::find(expanding_, prefab); again != expanding_.end())
        return marker_parts(cycle_through({again, expanding_.end()}));
    if (expanding_.size() > max_group_depth)
        return marker_parts(nested_too_deep("the prefab " + quoted_briefly(expanding_.front())));
    PartsRef parts = expand(*own);
    return made.emplace(prefab, std::move(parts)).first->second;
}

PartsRef Expander::parts_in(Parent parent) {
    std::vector<PartRef> list;
    for (const ItemId child : document_.items.children(parent)) {
        Part part{document_.items[child]};
        if (part.item.is_group()) part.inside = parts_in(child);
        if (InstanceItem* instance = part.item.instance())
            part.inside = instance->parts = parts_of(*instance);
        if (part.inside && part.inside->is_refusal()) return part.inside;
        list.push_back(std::make_shared<const Part>(std::move(part)));
    }
    return std::make_shared<const Parts>(std::move(list));
}

PartsRef Expander::expand(ItemId prefab) {
    const std::string& name = document_.items[prefab].id;
    expanding_.emplace_back(name);
    PartsRef parts = parts_in(prefab);
    expanding_.pop_back();
    return within_limits(std::move(parts), "the prefab " + quoted_briefly(name));
}

const Diagnostic* find_refusal(const Parts& parts) {
    const auto error = std::ranges::find(parts.problems, Severity::error, &Diagnostic::severity);
    return error == parts.problems.end() ? nullptr : &*error;
}

PartsRef within_limits(PartsRef parts, const std::string& what) {
    if (parts->depth > max_group_depth) return marker_parts(nested_too_deep(what));
    if (parts->count <= max_prefab_items) return parts;
    return marker_parts(fmt::format("{} comes to {} items with the prefabs in it, and the limit is {}", what,
                                    parts->count, max_prefab_items));
}

std::optional<std::string> part_count_problem(std::size_t count) {
    if (count <= max_instanced_items) return std::nullopt;
    return fmt::format("the instances come to more than the limit of {} items", max_instanced_items);
}

void give_parts(Document& document, Edit& edit) {
    auto* put = std::get_if<PutItem>(&edit);
    InstanceItem* instance = put ? put->item.instance() : nullptr;
    if (!instance) return;
    const InstanceItem* before =
        document.items.contains(put->handle) ? document.items[put->handle].instance() : nullptr;
    instance->parts = before && *before == *instance ? before->parts : Expander(document).parts_of(*instance);
}

std::optional<Diagnostic> refresh_instances(Document& document) {
    Expansions& expansions = document.expansions;
    if (!expansions.is_stale()) return std::nullopt;
    const std::set<std::string> stale = stale_prefabs(document);
    const bool finishes_are_stale =
        expansions.settings_changed ||
        std::ranges::any_of(document.settings.finishes,
                            [&](const OwnFinish& finish) { return stale.contains(finish.prefab); });
    const auto is_stale = [&, all = expansions.settings_changed](const std::string& name) {
        return all || stale.contains(name);
    };
    std::erase_if(expansions.by_name, [&](const auto& made) { return is_stale(made.first); });
    expansions.edited.clear();
    expansions.settings_changed = false;
    note_change_everywhere(document);
    ItemTree& tree = document.items;
    Expander expander(document);
    std::optional<Diagnostic> refusal;
    for (const ItemId prefab : tree.children(prefab_shelf)) {
        const PartsRef parts = expander.parts_of(tree[prefab].id);
        if (const Diagnostic* error = find_refusal(*parts); error && !refusal)
            refusal = {.message = error->message};
    }
    tree.for_each([&](ItemId handle, const Item& item) {
        if (!item.instance() || std::ranges::none_of(prefabs_named_by(*item.instance()), is_stale)) return;
        PartsRef parts = expander.parts_of(*item.instance());
        if (const Diagnostic* error = find_refusal(*parts); error && !refusal)
            refusal = {.location = fmt::format("instance {}: {}", quoted_briefly(item.id), error->location),
                       .message = error->message};
        tree.set_parts(handle, std::move(parts));
    });
    if (auto problem = part_count_problem(tree.part_count()); problem && !refusal)
        refusal = {.message = std::move(*problem)};
    if (auto problem = finishes_are_stale ? refresh_finishes(document, expander) : std::nullopt; !refusal)
        refusal = std::move(problem);
    return refusal;
}

}  // namespace scenery
