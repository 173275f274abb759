#include "app/editor/timeline_rows.h"

#include <algorithm>

#include "app/editor/commands/pose_commands.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {

std::vector<TimelineRow> timeline_rows(const Session& session) {
    constexpr std::size_t most_selected = 64;
    const Document& document = session.document();
    const ItemTree& tree = document.items;
    std::vector<std::vector<ItemId>> by_layer(document.layers.size());
    for (const ItemTree::Slot slot : tree.animated()) {
        if (const auto layer = find_layer_of(document, tree.handle(slot)))
            by_layer[*layer].push_back(tree.handle(slot));
    }
    for (const ItemId item :
         session.selection.size() <= most_selected ? session.selection.list() : std::vector<ItemId>()) {
        if (!tree.animated().contains(item.index)) by_layer[tree.layer_of(item)].push_back(item);
    }

    std::vector<TimelineRow> rows;
    const auto add = [&](Parent owner, bool is_open) {
        rows.push_back({owner});
        for (const Channel channel : all_channels) {
            if (is_open && animation_of(document, owner).has(channel)) rows.push_back({owner, channel});
        }
    };
    for (std::size_t index = document.layers.size(); index-- > 0;) {
        const Layer& layer = document.layers[index];
        if (layer.settings.animation.motion().exists())
            add(layer.id, index == session.active_layer && session.selection.empty());
        std::ranges::sort(by_layer[index], std::greater(),
                          [&](ItemId item) { return tree.order(item).serial; });
        for (const ItemId item : by_layer[index]) add(item, session.selection.contains(item));
    }
    return rows;
}

std::string title_of(const Document& document, const TimelineRow& row) {
    constexpr std::array channel_titles{"Position", "Rotation", "Scale", "Opacity", "Colour"};
    if (row.channel) return channel_titles.at(static_cast<std::size_t>(*row.channel));
    if (const std::optional<ItemId> item = as_item(row.owner)) return document.items[*item].title();
    const Layer& layer = document.layers[find_layer_of(document, row.owner).value()];
    return layer.settings.name.empty() ? std::string(layer_type_names[layer.content.index()])
                                       : layer.settings.name;
}

std::vector<KeyRef> keys_in(const Document& document, const TimelineRow& row) {
    std::vector<KeyRef> keys;
    for (const Channel channel : all_channels) {
        if (row.channel.value_or(channel) != channel) continue;
        for (const Keyframe& key : animation_of(document, row.owner)[channel])
            keys.push_back({row.owner, channel, key.time});
    }
    std::ranges::stable_sort(keys, {}, &KeyRef::time);
    return keys;
}

}  // namespace scenery
