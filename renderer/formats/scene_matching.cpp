#include "renderer/formats/scene_matching.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <unordered_map>

#include "renderer/formats/typed_items.h"

namespace scenery {
namespace {

/// An object that has no match yet. What it lacks is empty.
struct MatchCandidate {
    std::size_t index = 0;
    std::string_view text;
    std::string_view id;
    std::string_view text_after_id;
    std::string_view name;  ///< Or the corner of a chunk of cells.
    std::string_view type;
    bool imported = false;
    bool matched = false;

    /// Defaults and allowed keys differ from one sort of layer to another.
    [[nodiscard]] bool same_sort(const MatchCandidate& other) const {
        return type == other.type && imported == other.imported;
    }
};

std::vector<MatchCandidate> candidates_in(std::span<const JsonChildText> items, std::size_t first,
                                          std::size_t from_end) {
    std::vector<MatchCandidate> candidates;
    for (std::size_t index = first; index + from_end < items.size(); ++index) {
        MatchCandidate& candidate = candidates.emplace_back(MatchCandidate{index, items[index].value});
        const JsonContainerText object = split_json(candidate.text);
        candidate.type = written_type(object);
        for (const JsonChildText& member : object.children) {
            const std::string key = member.key();
            if (key == R"("id")") {
                candidate.id = member.value;
                candidate.text_after_id = {member.value.end(), candidate.text.end()};
            }
            if (key == R"("name")" || key == R"("at")") candidate.name = member.value;
            if (key == R"("map")" || key == R"("baked")") candidate.imported = true;
        }
    }
    return candidates;
}

struct ObjectMatcher {
    std::vector<MatchCandidate> before;
    std::vector<MatchCandidate> after;
    std::vector<std::optional<std::size_t>>& sources;

    void pair(MatchCandidate& was, MatchCandidate& now) const {
        if (was.matched || now.matched || !was.same_sort(now)) return;
        was.matched = now.matched = true;
        sources[now.index] = was.index;
    }

    void drop_if(bool (*is_settled)(const MatchCandidate&)) {
        std::erase_if(before, is_settled);
        std::erase_if(after, is_settled);
    }

    void match_equal(std::string_view MatchCandidate::*trait) {
        if (before.empty() || after.empty()) return;
        std::unordered_map<std::string_view, std::vector<MatchCandidate*>> last_first;
        for (std::size_t index = before.size(); index-- > 0;) {
            if (!(before[index].*trait).empty()) last_first[before[index].*trait].push_back(&before[index]);
        }
        for (MatchCandidate& now : after) {
            const auto equal = last_first.find(now.*trait);
            if (equal == last_first.end() || equal->second.empty()) continue;
            pair(*equal->second.back(), now);
            if (now.matched) equal->second.pop_back();
        }
        drop_if([](const MatchCandidate& candidate) { return candidate.matched; });
    }

    void match_alike() {
        // One with an id that nothing else has is new, or gone.
        drop_if([](const MatchCandidate& candidate) { return !candidate.id.empty(); });
        constexpr std::size_t reach = 16;
        std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> pairs;
        for (std::size_t now = 0; now < after.size(); ++now) {
            for (std::size_t was = now - std::min(now, reach); was < std::min(now + reach, before.size());
                 ++was)
                pairs.emplace_back(likeness_of(before[was].text, after[now].text), was, now);
        }
        std::ranges::stable_sort(pairs, std::greater(), [](const auto& each) { return std::get<0>(each); });
        for (const auto& [likeness, was, now] : pairs) pair(before[was], after[now]);
    }
};

}  // namespace

std::size_t likeness_of(std::string_view a, std::string_view b) {
    return (std::ranges::mismatch(a, b).in1 - a.begin()) +
           (std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin());
}

std::vector<std::optional<std::size_t>> match_items(std::span<const JsonChildText> before,
                                                    std::span<const JsonChildText> after) {
    const auto is_object = [](const JsonChildText& item) { return item.value.starts_with('{'); };
    const bool objects = std::ranges::all_of(before, is_object) && std::ranges::all_of(after, is_object);
    const std::size_t both = std::min(before.size(), after.size());
    std::vector<std::optional<std::size_t>> sources(after.size());
    std::size_t front = 0;
    for (; front < both && (!objects || before[front].value == after[front].value); ++front)
        sources[front] = front;
    if (!objects) return sources;
    std::size_t back = 0;
    for (; front + back < both && before.last(back + 1)[0].value == after.last(back + 1)[0].value; ++back)
        sources[after.size() - 1 - back] = before.size() - 1 - back;

    ObjectMatcher matcher{candidates_in(before, front, back), candidates_in(after, front, back), sources};
    for (const auto trait :
         {&MatchCandidate::id, &MatchCandidate::text, &MatchCandidate::text_after_id, &MatchCandidate::name})
        matcher.match_equal(trait);
    matcher.match_alike();
    return sources;
}

}  // namespace scenery
