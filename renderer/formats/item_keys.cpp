#include "renderer/formats/item_keys.h"

#include "renderer/formats/scene_versions.h"

namespace scenery {

std::filesystem::path base_file_of(const Document& document) {
    return document.source.file.empty() ? "new.scene" : document.source.file;
}

ItemKeysReader::ItemKeysReader(int version, const Document* document)
    : context_(document ? ReadContext(base_file_of(*document)) : ReadContext::for_saving({}, nullptr)),
      document_(document) {
    context_.version = version;
}

ItemBranch ItemKeysReader::read_branch(const JsonNode& node) {
    ItemBranch branch;
    read_over(node, Keys::all, branch.item);
    if (const auto items = branch.item.is_group() ? node.find("items") : std::nullopt) {
        for (const JsonNode inner : items->items()) branch.items.push_back(read_branch(inner));
    }
    return branch;
}

void ItemKeysReader::read_over(const JsonNode& node, Keys keys, Item& item) {
    JsonObject object(node);
    const std::vector<OwnFinish> any_finish = document_ ? std::vector<OwnFinish>() : finishes_named_in(node);
    read_item(object, context_, document_ ? document_->settings.finishes : any_finish, keys, item);
    if (document_ && context_.version < document_->settings.version) move_clashing_keys(item);
}

std::vector<OwnFinish> ItemKeysReader::finishes_named_in(const JsonNode& item) const {
    std::vector<OwnFinish> finishes;
    const auto take_from = [&](const JsonNode& node) {
        if (const auto finish = node.find("finish"))
            finishes.push_back({std::string(finish->string()), std::make_shared<ImageAsset>()});
    };
    take_from(item);
    if (const auto trims = item.find("trims"); context_.version > 1 && trims && trims->is(JsonType::array)) {
        for (const JsonNode trim : trims->items()) take_from(trim);
    }
    return finishes;
}

}  // namespace scenery
