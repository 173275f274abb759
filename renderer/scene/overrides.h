#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/scene/font_asset.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

/// What an instance changes of one item of its prefab.
struct Override {
    std::string id;
    UnknownKeys keys;  ///< The item's own, as a file spells them, but for the three below.
    ImageRef image;    ///< Null leaves it as it is, as does a null `font`.
    FontRef font;
    std::vector<Override> inner;  ///< Of an item that is itself an instance.

    [[nodiscard]] bool empty() const { return keys.empty() && !image && !font && inner.empty(); }
    /// Also drops the keys that cannot go with it, such as `size` with `path`.
    void set(std::string_view key, std::string json);
    void unset(std::string_view key);

    bool operator==(const Override&) const = default;
};

using Overrides = std::vector<Override>;

/// Names an item inside an instance: the ids of the instances on the way to it, and then its own.
using PartPath = std::vector<std::string>;

/// Null if there is none.
[[nodiscard]] const Override* find_override(const Overrides& overrides, std::span<const std::string> path);
/// Adds an empty one if there is none.
[[nodiscard]] Override& override_at(Overrides& overrides, std::span<const std::string> path);
/// Drops those that change nothing.
void prune(Overrides& overrides);
/// Makes `overrides` do what they did, and then what `later` do.
void merge(Overrides& overrides, const Overrides& later);

/// Calls `visit(override)` for each, inner ones too. `List` may be const.
template <typename List, typename Visit>
void for_each_override(List& overrides, const Visit& visit) {
    for (auto& each : overrides) {
        visit(each);
        for_each_override(each.inner, visit);
    }
}

}  // namespace scenery
