#include "renderer/formats/scene_ids.h"

#include <unordered_map>

#include "renderer/formats/items.h"
#include "renderer/formats/json_text.h"

namespace scenery {
namespace {

class IdKeeper {
public:
    IdKeeper(std::string_view text, const ItemTree& items) : text_(text), items_(items) {}

    /// Before the items of a prefab, or of the layers, of which `scope` is then any.
    void start_numbering(Parent scope) {
        last_made_up_ = 0;
        unbroken_run_.clear();
        // The reader counts upwards, and skips the ids that the file gives. So it can make up any id that is
        // higher than the last, as long as it meets no number on the way that the scene lacks.
        for (std::uint64_t number = 1; items_.find_beside(scope, ItemReader::numbered_id(number)); ++number)
            unbroken_run_.emplace(ItemReader::numbered_id(number), number);
    }

    /// `list` is the array that holds `parent`'s items.
    void keep_in(std::string_view list, Parent parent) {
        const std::vector<ItemId> children = items_.children(parent);
        if (children.empty()) return;
        const JsonContainerText listed = split_json(list);
        for (std::size_t index = 0; index < children.size(); ++index) {
            const JsonContainerText keys = split_json(listed.children[index].value);
            keep_id(keys, items_[children[index]].id);
            if (items_[children[index]].is_group()) keep_in(keys.find(R"("items")"), children[index]);
        }
    }

    [[nodiscard]] std::string text() {
        // A group's id may stand after its items.
        std::ranges::sort(changes_, {}, [](const auto& change) { return change.first.data(); });
        std::string kept;
        std::string_view::const_iterator copied_to = text_.begin();
        for (const auto& [part, with] : changes_) {
            kept.append(copied_to, part.begin()).append(with);
            copied_to = part.end();
        }
        return kept.append(copied_to, text_.end());
    }

private:
    void keep_id(const JsonContainerText& keys, const std::string& id) {
        const std::string_view given = keys.find(R"("id")");
        if (!given.empty() && given != "null" && given != R"("")") return;
        if (const auto own = unbroken_run_.find(id);
            own != unbroken_run_.end() && own->second > last_made_up_) {
            last_made_up_ = own->second;
        } else if (!given.empty()) {
            changes_.emplace_back(given, json_string(id));
        } else {
            const JsonChildText& first = keys.children.front();
            const bool own_line = first.lead.find('\n') != std::string_view::npos &&
                                  first.lead.find('/') == std::string_view::npos;
            changes_.emplace_back(first.head.substr(0, 0), R"("id": )" + json_string(id) + ',' +
                                                               std::string(own_line ? first.lead : " "));
        }
    }

    std::string_view text_;
    const ItemTree& items_;
    std::unordered_map<std::string, std::uint64_t> unbroken_run_;
    std::uint64_t last_made_up_ = 0;
    std::vector<std::pair<std::string_view, std::string>>
        changes_;  ///< A part of the text, and its stand-in.
};

}  // namespace

std::string with_ids_kept(std::string_view text, const Document& document) {
    IdKeeper keeper(text, document.items);
    const JsonContainerText root = split_json(root_of_json(text));
    if (document.items.child_count(prefab_shelf) > 0) {
        for (const JsonChildText& member : split_json(root.find(R"("prefabs")")).children) {
            const auto prefab = document.items.find_prefab(JsonDocument(member.key(), "").root().string());
            if (!prefab) continue;
            keeper.start_numbering(*prefab);
            keeper.keep_in(split_json(member.value).find(R"("items")"), *prefab);
        }
    }
    const JsonContainerText layers = split_json(root.find(R"("layers")"));
    if (!document.layers.empty()) keeper.start_numbering(document.layers.front().id);
    for (std::size_t index = 0; index < document.layers.size(); ++index)
        keeper.keep_in(split_json(layers.children[index].value).find(R"("surfaces")"),
                       document.layers[index].id);
    return keeper.text();
}

}  // namespace scenery
