#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "renderer/formats/scene_context.h"
#include "renderer/scene/edit.h"
#include "renderer/scene/parts.h"

// Makes the parts that instances draw. It is here since overrides are keys of the format. Nothing here
// throws: a cycle, a limit or a bad override is among the `problems` of the parts.

namespace scenery {

/// Instances that are alike get the same parts from it. It must not outlive an edit of a prefab.
class Expander {
public:
    explicit Expander(Document& document) : document_(document) {}

    [[nodiscard]] PartsRef parts_of(const InstanceItem& instance);
    /// Without overrides.
    [[nodiscard]] PartsRef parts_of(std::string_view prefab);
    /// Of the items of a layer or a group.
    [[nodiscard]] PartsRef parts_in(Parent parent);

private:
    [[nodiscard]] PartsRef expand(ItemId prefab);

    Document& document_;
    std::vector<std::string_view> expanding_;          ///< Outermost first.
    std::multimap<std::size_t, PartsRef> overridden_;  ///< By a hash of the overrides.
    std::size_t parts_made_ = 0;
};

/// The first error among their problems.
[[nodiscard]] const Diagnostic* find_refusal(const Parts& parts);

/// A marker in their place, if they are past a prefab's limits. `what` is such as `the prefab "oak"`.
[[nodiscard]] PartsRef within_limits(PartsRef parts, const std::string& what);

/// Why a scene cannot have that many parts; nothing if it can.
[[nodiscard]] std::optional<std::string> part_count_problem(std::size_t count);

/// If `edit` puts an instance, gives that its parts. Call it before every `apply`.
void give_parts(Document& document, Edit& edit);

/// After edits of prefabs, brings all instances and finishes up to date. Returns what no scene may hold, if
/// it finds any.
std::optional<Diagnostic> refresh_instances(Document& document);

}  // namespace scenery
