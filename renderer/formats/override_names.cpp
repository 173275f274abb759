#include "renderer/formats/override_names.h"

#include "renderer/formats/json_node.h"
#include "renderer/formats/json_text.h"

namespace scenery {
namespace {

/// The JSON strings that are such names, as parts of `member.json`, last first.
std::vector<std::string_view> spelled_names(const UnknownKey& member, std::string_view key) {
    std::vector<std::string_view> names;
    if (member.key == key) names.emplace_back(member.json);
    if (key == "finish" && member.key == "trims" && member.json.starts_with('[')) {
        for (const JsonChildText& trim : split_json(member.json).children) {
            if (trim.value.starts_with('{'))
                names.insert(names.begin(), split_json(trim.value).find(R"("finish")"));
        }
    }
    std::erase_if(names, [](std::string_view name) { return !name.starts_with('"'); });
    return names;
}

std::string unquoted(std::string_view json) {
    return std::string(JsonDocument(json, "").root().string());
}

}  // namespace

std::vector<std::string> names_in_overrides(const InstanceItem& instance, std::string_view key) {
    std::vector<std::string> names;
    for_each_override(*instance.overrides, [&](const Override& each) {
        for (const UnknownKey& member : each.keys)
            std::ranges::transform(spelled_names(member, key), std::back_inserter(names), unquoted);
    });
    return names;
}

void rename_in_overrides(InstanceItem& instance, std::string_view key,
                         const std::function<bool(std::string_view)>& is_old, std::string_view fresh) {
    if (std::ranges::none_of(names_in_overrides(instance, key), is_old)) return;
    Overrides overrides = *instance.overrides;
    for_each_override(overrides, [&](Override& each) {
        for (UnknownKey& member : each.keys) {
            std::string json = member.json;
            for (const std::string_view name : spelled_names(member, key)) {
                if (is_old(unquoted(name)))
                    json.replace(name.data() - member.json.data(), name.size(), json_string(fresh));
            }
            member.json = std::move(json);
        }
    });
    instance.overrides = Shared(std::move(overrides));
}

std::vector<std::string> prefabs_named_by(const InstanceItem& instance) {
    std::vector<std::string> names = names_in_overrides(instance, "prefab");
    names.push_back(instance.prefab);
    return names;
}

}  // namespace scenery
