#pragma once

#include <scenery/files.h>

#include "renderer/c/result.h"

namespace scenery::c {

/// What a `SceneryScene` names.
class OpenScene {
public:
    static constexpr std::string_view kind = "scene";

    explicit OpenScene(Scene opened);

    /// 0 for no item.
    [[nodiscard]] SceneryItem handle_of(std::optional<ItemId> item) const;
    /// Each refuses one that is not in the scene.
    [[nodiscard]] ItemId item(SceneryItem handle) const;
    [[nodiscard]] std::vector<ItemId> items(const SceneryItem* handles, std::size_t count) const;

    /// For a call that takes JSON.
    [[nodiscard]] std::vector<Diagnostic>* fresh_warnings() {
        warnings.clear();
        return &warnings;
    }

    Scene scene;
    Reloader reloader;
    std::vector<Diagnostic> warnings;

private:
    /// Mixed into its items' handles, so that another scene does not take them for its own.
    std::uint32_t salt_;
};

template <typename Call>
[[nodiscard]] SceneryStatus with_scene(SceneryScene handle, const Call& call) noexcept {
    return with<OpenScene>(handle, call);
}

/// The answer of a search. If there is none, the message says that there is no `what`.
template <typename Value>
[[nodiscard]] Value found(const std::optional<Value>& answer, const std::string& what) {
    if (!answer) throw Refusal(SCENERY_NOT_FOUND, "there is no " + what);
    return *answer;
}

}  // namespace scenery::c
