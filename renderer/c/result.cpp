#include "renderer/c/result.h"

#include <algorithm>

namespace scenery::c {

std::vector<Vec2> from_c(std::span<const SceneryVec2> points) {
    std::vector<Vec2> own;
    own.reserve(points.size());
    for (const SceneryVec2 point : points) own.push_back(from_c(point));
    return own;
}

const char* Result::text(std::string_view value) {
    char* const copy = room_for<char>(value.size() + 1);
    *std::ranges::copy(value, copy).out = '\0';
    return copy;
}

const SceneryVec2* Result::points(std::span<const Vec2> values) {
    return list(values, [](Vec2 point) { return to_c(point); });
}

SceneryProperties Result::properties(const Properties& values) {
    const auto convert = [&](const Properties::value_type& entry) -> SceneryProperty {
        const char* const name = text(entry.first);
        if (const auto* flag = std::get_if<bool>(&entry.second))
            return {name, SCENERY_BOOLEAN, *flag ? 1.0 : 0.0, ""};
        if (const auto* number = std::get_if<double>(&entry.second))
            return {name, SCENERY_NUMBER, *number, ""};
        return {name, SCENERY_TEXT, 0, text(std::get<std::string>(entry.second))};
    };
    return {list(values, convert), values.size()};
}

const SceneryDiagnostic* Result::diagnostics(std::span<const Diagnostic> values) {
    return list(values, [&](const Diagnostic& each) {
        return SceneryDiagnostic{each.severity == Severity::error, text(each.file), text(each.location),
                                 text(each.message), text(each.text())};
    });
}

}  // namespace scenery::c

using namespace scenery;
using namespace scenery::c;

SceneryStatus scenery_free(const void* result) {
    return guarded([&] {
        if (result && !Result::Results::all().take(result))
            throw Refusal(SCENERY_BAD_HANDLE, "scenery_free: no call gave this, or it has been freed");
    });
}

const SceneryProperty* scenery_find_property(SceneryProperties properties, const char* name) {
    if (!name || !properties.list) return nullptr;
    for (const SceneryProperty& property : std::span(properties.list, properties.count)) {
        if (std::string_view(property.name) == name) return &property;
    }
    return nullptr;
}
