#pragma once

#include <string_view>
#include <unordered_map>

#include "renderer/formats/json_text.h"

namespace scenery {

/// The items of a `.scene` that are not spelled as the writer would, by id. A save looks here for an item
/// that has got another parent, so that its text goes with it.
class TypedItems {
public:
    struct Entry {
        std::string_view spelled;
        std::string_view before;  ///< As the writer would spell it.
        std::string_view remark;
    };

    /// The roots of the file's text, and of the writer's for the same scene.
    TypedItems(std::string_view spelled, std::string_view before);

    /// The entry that `item`, from the writer, has come from; null if there is none.
    [[nodiscard]] const Entry* find(std::string_view item) const;
    [[nodiscard]] bool empty() const { return entries_.empty(); }

private:
    void add_list(std::string_view spelled, std::string_view before, bool of_items);

    std::unordered_map<std::string_view, Entry> entries_;
};

/// The `type` of an object from the writer. Empty for a surface, where that key is the user's own.
[[nodiscard]] std::string_view written_type(const JsonContainerText& object);

/// The array of items that a layer or a group from the writer holds; empty for anything else.
[[nodiscard]] std::string_view list_inside(const JsonContainerText& object);

}  // namespace scenery
