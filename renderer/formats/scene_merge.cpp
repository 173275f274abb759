#include "renderer/formats/scene_merge.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "renderer/formats/json_node.h"
#include "renderer/formats/json_rewriter.h"
#include "renderer/formats/scene_matching.h"
#include "renderer/formats/typed_items.h"

namespace scenery {
namespace {

/// One value in the three texts. Empty where a text does not have it: in `before`, that means the default.
struct ValueVersions {
    std::string_view spelled;
    std::string_view before;
    std::string_view after;
};

/// The children that a container is to have.
struct MergedChildren {
    std::vector<JsonRewriter::Entry> entries;
    std::vector<ValueVersions> values;

    void add(JsonRewriter::Entry entry, ValueVersions versions) {
        entries.push_back(entry);
        values.push_back(versions);
    }
};

bool is_json_container(std::string_view value) {
    return value.starts_with('{') || value.starts_with('[');
}

std::optional<double> number_spelled(std::string_view value) {
    if (value.empty() || value.find_first_of("-0123456789") != 0) return std::nullopt;
    return JsonDocument(value, "").root().number();
}

bool is_still_spelled_right(const ValueVersions& value) {
    if (value.spelled.empty()) return false;
    if (value.before == value.after) return true;
    const std::optional<double> number = value.before.empty() ? number_spelled(value.spelled) : std::nullopt;
    return number && number == number_spelled(value.after);
}

class MembersByKey {
public:
    explicit MembersByKey(const JsonContainerText& object) {
        for (const JsonChildText& member : object.children) members_.emplace(member.key(), &member);
    }

    [[nodiscard]] const JsonChildText* find(const JsonChildText& like) const {
        const auto found = members_.find(like.key());
        return found == members_.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<std::string, const JsonChildText*> members_;
};

/// In the order of `spelled`, with a new member after the one that it follows in `after`.
MergedChildren merge_members(const JsonContainerText& spelled, const JsonContainerText& before,
                             const JsonContainerText& after) {
    const MembersByKey in_spelled(spelled);
    const MembersByKey in_before(before);
    const MembersByKey in_after(after);
    std::vector<std::vector<const JsonChildText*>> added_at(spelled.children.size() + 1);
    std::size_t place = 0;
    for (const JsonChildText& member : after.children) {
        if (const JsonChildText* own = in_spelled.find(member)) {
            place = own - spelled.children.data() + 1;
            continue;
        }
        // A default stays unwritten, but an item that was edited goes by its id from now on.
        const JsonChildText* was = in_before.find(member);
        if (!was || was->value != member.value || member.key() == R"("id")")
            added_at[place].push_back(&member);
    }

    MergedChildren merged;
    for (std::size_t index = 0;; ++index) {
        for (const JsonChildText* added : added_at[index])
            merged.add({std::nullopt, added->head}, {.after = added->value});
        if (index == spelled.children.size()) return merged;
        const JsonChildText& own = spelled.children[index];
        const JsonChildText* was = in_before.find(own);
        const JsonChildText* now = in_after.find(own);
        if (now || !was)
            merged.add({index, own.head}, {own.value, was ? was->value : "", now ? now->value : ""});
    }
}

std::vector<const JsonChildText*> members_gone(const JsonContainerText& before,
                                               const JsonContainerText& after) {
    const MembersByKey in_after(after);
    std::vector<const JsonChildText*> gone;
    for (const JsonChildText& was : before.children) {
        if (!in_after.find(was)) gone.push_back(&was);
    }
    return gone;
}

/// Finishes are in the order of `after`, as that is the palette's, and may have been renamed.
MergedChildren merge_finishes(const JsonContainerText& spelled, const JsonContainerText& before,
                              const JsonContainerText& after) {
    const MembersByKey in_before(before);
    std::vector<const JsonChildText*> gone = members_gone(before, after);
    MergedChildren merged;
    for (const JsonChildText& now : after.children) {
        const JsonChildText* namesake = in_before.find(now);
        const auto twin = std::ranges::find(gone, now.value, &JsonChildText::value);
        const JsonChildText* was = namesake || twin == gone.end() ? namesake : *twin;
        if (!was) {
            merged.add({std::nullopt, now.head}, {.after = now.value});
            continue;
        }
        std::erase(gone, was);
        const std::size_t index = was - before.children.data();
        const JsonChildText& own = spelled.children[index];
        merged.add({index, namesake ? own.head : now.head}, {own.value, was->value, now.value});
    }
    return merged;
}

/// As `merge_members`, but a new prefab that is much like one that is gone was renamed.
MergedChildren merge_prefabs(const JsonContainerText& spelled, const JsonContainerText& before,
                             JsonContainerText after) {
    const MembersByKey in_before(before);
    std::vector<const JsonChildText*> gone = members_gone(before, after);
    std::unordered_map<const char*, std::string_view> new_heads;  // By the start of the value.
    for (JsonChildText& now : after.children) {
        if (gone.empty() || in_before.find(now)) continue;
        const auto likeness = [&](const JsonChildText* was) { return likeness_of(was->value, now.value); };
        const auto twin = std::ranges::max_element(gone, {}, likeness);
        if (2 * likeness(*twin) < (*twin)->value.size()) continue;
        new_heads[now.value.data()] = std::exchange(now.head, (*twin)->head);
        gone.erase(twin);
    }
    MergedChildren merged = merge_members(spelled, before, after);
    for (std::size_t index = 0; index < merged.entries.size(); ++index) {
        if (const auto head = new_heads.find(merged.values[index].after.data()); head != new_heads.end())
            merged.entries[index].head = head->second;
    }
    return merged;
}

/// For each item of `before`, its index in `spelled`. Only shots are read into another order.
std::vector<std::size_t> places_as_spelled(const JsonContainerText& spelled, bool are_shots) {
    std::vector<std::size_t> places(spelled.children.size());
    std::iota(places.begin(), places.end(), 0);
    if (!are_shots) return places;
    std::vector<std::optional<double>> times;
    times.reserve(places.size());
    for (const JsonChildText& shot : spelled.children)
        times.push_back(number_spelled(split_json(shot.value).find(R"("time")")));
    std::ranges::stable_sort(places, {}, [&](std::size_t place) { return times[place]; });
    return places;
}

MergedChildren merge_items(const JsonContainerText& spelled, const JsonContainerText& before,
                           const JsonContainerText& after, bool are_shots) {
    // `before` lacks the items if it has a default, or one number, in their place.
    const bool known = before.children.size() == spelled.children.size();
    const std::vector<std::size_t> places = places_as_spelled(spelled, are_shots);
    const std::vector<std::optional<std::size_t>> sources =
        match_items(known ? before.children : spelled.children, after.children);
    MergedChildren merged;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const std::string_view now = after.children[index].value;
        if (const std::optional<std::size_t> source = sources[index]) {
            merged.add({places[*source]}, {spelled.children[places[*source]].value,
                                           known ? before.children[*source].value : "", now});
        } else {
            merged.add({}, {.after = now});
        }
    }
    return merged;
}

/// What a value is, as far as items can be in it.
enum class Holder : std::uint8_t { other, scene, layer_list, layer_or_item, item_list };

struct SceneMerger {
    JsonRewriter out;
    const TypedItems& typed;
    // As spelled.
    std::string_view shots;
    std::string_view finishes;
    std::string_view prefabs;

    void merge(const ValueVersions& value, Holder holder) {
        if (is_still_spelled_right(value)) {
            out.copy(value.spelled);
        } else if (is_json_container(value.spelled) && value.spelled.front() == value.after.front()) {
            merge_container(value, holder);
        } else {
            out.add(with_typed_items(value.after, holder));
        }
    }

    void merge_container(const ValueVersions& value, Holder holder) {
        const JsonContainerText spelled = split_json(value.spelled);
        const JsonContainerText before =
            value.before.starts_with(value.after.front()) ? split_json(value.before) : JsonContainerText{};
        const JsonContainerText after = split_json(value.after);
        const auto is = [&](std::string_view part) { return value.spelled.data() == part.data(); };
        MergedChildren merged = is(finishes)  ? merge_finishes(spelled, before, after)
                                : is(prefabs) ? merge_prefabs(spelled, before, after)
                                : value.after.starts_with('{')
                                    ? merge_members(spelled, before, after)
                                    : merge_items(spelled, before, after, is(shots));
        if (holder == Holder::item_list) bring_typed_items(merged);
        const std::string all_new = spelled.children.empty() ? with_typed_items(value.after, holder) : "";
        out.rewrite(spelled, all_new, merged.entries, [&](std::size_t index) {
            merge(merged.values[index], holder_of(merged.values[index].after, after, holder));
        });
    }

    /// Of `child`, which is in `container`, both from the writer.
    [[nodiscard]] static Holder holder_of(std::string_view child, const JsonContainerText& container,
                                          Holder holder) {
        const auto is = [&](std::string_view part) { return !part.empty() && child.data() == part.data(); };
        if (holder == Holder::scene)
            return is(container.find(R"("layers")")) ? Holder::layer_list : Holder::other;
        if (holder == Holder::layer_or_item)
            return is(list_inside(container)) ? Holder::item_list : Holder::other;
        return holder == Holder::other ? Holder::other : Holder::layer_or_item;
    }

    void bring_typed_items(MergedChildren& list) const {
        for (std::size_t index = 0; index < list.entries.size(); ++index) {
            ValueVersions& value = list.values[index];
            const TypedItems::Entry* entry = list.entries[index].old ? nullptr : typed.find(value.after);
            if (!entry) continue;
            value = {entry->spelled, entry->before, value.after};
            list.entries[index].remark = entry->remark;
        }
    }

    /// `fresh`, from the writer, with the items in it that were typed elsewhere as they were typed.
    [[nodiscard]] std::string with_typed_items(std::string_view fresh, Holder holder) const {
        if (holder == Holder::other || typed.empty()) return std::string(fresh);
        const JsonContainerText container = split_json(fresh);
        std::string text(container.opening);
        for (const JsonChildText& child : container.children) {
            const TypedItems::Entry* entry = holder == Holder::item_list ? typed.find(child.value) : nullptr;
            text.append(child.lead).append(child.head);
            text += entry ? merged_alone(*entry, child.value)
                          : with_typed_items(child.value, holder_of(child.value, container, holder));
            if (&child != &container.children.back()) text += ',';
            if (entry) text += entry->remark;
        }
        // `JsonRewriter::add` gives each line the file's own ending.
        std::erase(text, '\r');
        return text.append(container.closing);
    }

    [[nodiscard]] std::string merged_alone(const TypedItems::Entry& entry, std::string_view after) const {
        SceneMerger alone{JsonRewriter(entry.spelled), typed};
        alone.merge({entry.spelled, entry.before, after}, Holder::layer_or_item);
        return alone.out.take();
    }
};

}  // namespace

std::string merge_scene_text(std::string_view spelled, std::string_view before, std::string_view after) {
    if (before == after) return std::string(spelled);
    if (spelled == before) return std::string(after);
    const std::string_view root = root_of_json(spelled);
    const auto root_begin = static_cast<std::size_t>(root.data() - spelled.data());
    const JsonContainerText keys = split_json(root);
    const TypedItems typed(root, root_of_json(before));
    SceneMerger merger{JsonRewriter(spelled), typed, keys.find(R"("shots")"), keys.find(R"("finishes")"),
                       keys.find(R"("prefabs")")};
    merger.out.copy(spelled.substr(0, root_begin));
    merger.merge({root, root_of_json(before), root_of_json(after)}, Holder::scene);
    merger.out.copy(spelled.substr(root_begin + root.size()));
    return merger.out.take();
}

}  // namespace scenery
