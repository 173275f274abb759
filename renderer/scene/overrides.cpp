#include "renderer/scene/overrides.h"

#include <algorithm>

namespace scenery {

void Override::set(std::string_view key, std::string json) {
    if (key == "path") {
        for (const std::string_view rival : {"size", "shape", "radius"}) unset(rival);
    }
    if (key == "size") unset("path");
    if (key == "font") font.reset();
    if (const auto known = std::ranges::find(keys, key, &UnknownKey::key); known != keys.end()) {
        known->json = std::move(json);
    } else {
        keys.push_back({std::string(key), std::move(json)});
    }
}

void Override::unset(std::string_view key) {
    std::erase_if(keys, [&](const UnknownKey& each) { return each.key == key; });
}

const Override* find_override(const Overrides& overrides, std::span<const std::string> path) {
    const auto found = std::ranges::find(overrides, path.front(), &Override::id);
    if (found == overrides.end()) return nullptr;
    return path.size() == 1 ? &*found : find_override(found->inner, path.subspan(1));
}

Override& override_at(Overrides& overrides, std::span<const std::string> path) {
    const auto found = std::ranges::find(overrides, path.front(), &Override::id);
    Override& outer = found == overrides.end() ? overrides.emplace_back(Override{path.front()}) : *found;
    return path.size() == 1 ? outer : override_at(outer.inner, path.subspan(1));
}

void prune(Overrides& overrides) {
    for (Override& each : overrides) prune(each.inner);
    std::erase_if(overrides, [](const Override& each) { return each.empty(); });
}

void merge(Overrides& overrides, const Overrides& later) {
    for (const Override& change : later) {
        Override& own = override_at(overrides, {&change.id, 1});
        for (const auto& [key, json] : change.keys) {
            own.set(key, json);
            if (key == "prefab") own.inner.clear();
        }
        if (change.image) own.image = change.image;
        if (change.font) {
            own.unset("font");
            own.font = change.font;
        }
        merge(own.inner, change.inner);
    }
}

}  // namespace scenery
