#include "cache/density_policy.h"

#include <algorithm>
#include <queue>
#include <tuple>

namespace scenery {
namespace {

std::size_t bytes_at(std::span<const StyleKey> keys, int coarseness) {
    std::size_t bytes = 0;
    for (const StyleKey& key : keys) bytes += key.with_coarseness(coarseness).bytes();
    return bytes;
}

}  // namespace

std::vector<StyleKey> DensityPolicy::choose(std::span<const StyleKey> wanted, std::size_t budget,
                                            int frames_unchanged) {
    ++frame_;
    const bool resting = frames_unchanged >= frames_to_rest;
    const bool fits = bytes_at(wanted, 0) <= budget;
    if (!fits) pressure_frame_ = frame_;
    if (fits && (resting || choices_.empty() || frame_ - pressure_frame_ > frames_remembered)) {
        choices_.clear();
        last_wanted_.assign(wanted.begin(), wanted.end());
        return last_wanted_;
    }

    for (const StyleKey& key : wanted) {
        const bool was_wanted = std::ranges::binary_search(last_wanted_, key);
        choices_.try_emplace(key, Choice{.is_new = !was_wanted}).first->second.wanted_frame = frame_;
    }
    last_wanted_.assign(wanted.begin(), wanted.end());
    const auto forget_older_than = [&](std::uint64_t frames) {
        std::erase_if(choices_, [&](const auto& item) { return frame_ - item.second.wanted_frame > frames; });
    };
    forget_older_than(resting ? 0 : frames_remembered);
    if (resting) {
        for (auto& [key, choice] : choices_) choice.coarseness = 0;
    }
    if (!coarsen_to_fit(budget)) forget_older_than(0);
    for (auto& [key, choice] : choices_)
        choice = {choice.coarseness, choice.coarseness, false, choice.wanted_frame};

    std::vector<StyleKey> chosen;
    chosen.reserve(wanted.size());
    for (const StyleKey& key : wanted) chosen.push_back(key.with_coarseness(choices_.at(key).coarseness));
    return chosen;
}

/// Halves the largest style until all fit. Among equals it spares those that are baked as they are.
bool DensityPolicy::coarsen_to_fit(std::size_t budget) {
    std::priority_queue<std::tuple<std::size_t, bool, StyleKey>> candidates;
    const auto offer = [&](const StyleKey& key, const Choice& choice) {
        const std::size_t bytes = key.with_coarseness(choice.coarseness).bytes();
        if (choice.coarseness < max_coarseness)
            candidates.emplace(bytes, choice.is_new || choice.previous != choice.coarseness, key);
        return bytes;
    };
    std::size_t total = 0;
    for (const auto& [key, choice] : choices_) total += offer(key, choice);
    while (total > budget && !candidates.empty()) {
        const auto [bytes, unbaked, key] = candidates.top();
        candidates.pop();
        Choice& choice = choices_.at(key);
        ++choice.coarseness;
        total -= bytes - offer(key, choice);
    }
    return total <= budget;
}

}  // namespace scenery
