#pragma once

#include <set>
#include <span>
#include <string>
#include <unordered_set>

#include "renderer/formats/expansion.h"

// The keys that every item has, and the lists of items on layers and in groups.

namespace scenery {

enum class Keys : std::uint8_t {
    all,      ///< A new item: `type` says its kind, and its required keys must be there.
    changed,  ///< Those that are given are read over the item.
};

/// Reads an item's keys but for a group's `items`, by the rules of the context's version.
void read_item(JsonObject& object, ReadContext& context, std::span<const OwnFinish> finishes, Keys keys,
               Item& item);

/// Reads the items of a file's layers and prefabs into a document. Keeps their ids unique, makes up the
/// missing ones, and gives instances their parts.
class ItemReader {
public:
    /// Notes every id that `layers` gives, so that none of them is made up for another item.
    ItemReader(const JsonNode& layers, ReadContext& context, Document& document);

    /// What `object` lists under `key`. `parent` is inside `depth` groups, itself included.
    void read_list(JsonObject& object, std::string_view key, Parent parent, std::size_t depth = 0);
    /// A prefab's `items`, whose ids are its own.
    void read_prefab(JsonObject& object, ItemId prefab);
    /// Once all of `prefabs` are read, since one may hold a later one.
    void expand_prefabs(const JsonNode& prefabs);
    [[nodiscard]] bool made_up_any_id() const { return made_up_any_id_; }
    /// The ids that it makes up, counting from 1, unless they are taken.
    [[nodiscard]] static std::string numbered_id(std::uint64_t number) {
        return "s" + std::to_string(number);
    }

private:
    /// Returns how many items there are.
    std::size_t note_ids(const JsonNode& owner, std::string_view key);
    void read_one(const JsonNode& node, Parent parent, std::size_t depth);
    void expand(InstanceItem& instance, const JsonNode& node);
    void report_problems(const Parts& parts, const JsonNode& node, bool with_key);

    struct IdScope {
        std::unordered_set<std::string_view> given;  ///< Those that could be made up.
        std::uint64_t made_up = 0;
    };

    ReadContext& context_;
    Document& document_;
    IdScope ids_;
    bool made_up_any_id_ = false;
    Expander expander_{document_};
    std::vector<std::pair<ItemId, JsonNode>> instances_in_prefabs_;
    std::set<std::string> refusals_told_;
};

/// All its keys but for a group's `items`. See `write_own_keys` for `raising`.
void write_item_keys(const Item& item, bool raising, JsonWriter& out, const WriteContext& context);

/// An object of all its keys.
void write_whole_item(const ItemTree& tree, ItemId item, bool raising, JsonWriter& out,
                      const WriteContext& context);

/// An array of what `parent` holds, an item a line.
void write_items(const ItemTree& tree, Parent parent, bool raising, JsonWriter& out,
                 const WriteContext& context);

}  // namespace scenery
