#include "renderer/formats/typed_items.h"

namespace scenery {
namespace {

/// By its type, since any other object may have such a key of the user's own.
std::string_view key_of_list(const JsonContainerText& object) {
    const std::string_view type = written_type(object);
    return type == R"("surfaces")" ? R"("surfaces")" : type == R"("group")" ? R"("items")" : "";
}

}  // namespace

TypedItems::TypedItems(std::string_view spelled, std::string_view before) {
    add_list(split_json(spelled).find(R"("layers")"), split_json(before).find(R"("layers")"), false);
}

const TypedItems::Entry* TypedItems::find(std::string_view item) const {
    if (empty()) return nullptr;
    const JsonContainerText keys = split_json(item);
    const auto found = entries_.find(keys.find(R"("id")"));
    const bool same_kind =
        found != entries_.end() && written_type(keys) == written_type(split_json(found->second.before));
    return same_kind ? &found->second : nullptr;
}

void TypedItems::add_list(std::string_view spelled, std::string_view before, bool of_items) {
    if (spelled == before || !spelled.starts_with('[')) return;
    const JsonContainerText typed = split_json(spelled);
    const JsonContainerText written = split_json(before);
    for (std::size_t index = 0; index < written.children.size(); ++index) {
        const JsonChildText& own = typed.children.at(index);
        const std::string_view plain = written.children[index].value;
        if (own.value == plain && own.remark.empty()) continue;
        const JsonContainerText keys = split_json(plain);
        if (of_items) entries_[keys.find(R"("id")")] = {own.value, plain, own.remark};
        if (const std::string_view key = key_of_list(keys); !key.empty())
            add_list(split_json(own.value).find(key), keys.find(key), true);
    }
}

std::string_view written_type(const JsonContainerText& object) {
    const bool is_surface = !object.find(R"("finish")").empty() && object.find(R"("font_size")").empty();
    return is_surface ? "" : object.find(R"("type")");
}

std::string_view list_inside(const JsonContainerText& object) {
    const std::string_view key = key_of_list(object);
    return key.empty() ? key : object.find(key);
}

}  // namespace scenery
