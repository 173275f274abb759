#pragma once

#include <vector>

#include "renderer/formats/items.h"
#include "renderer/scene/item_branch.h"

namespace scenery {

/// What paths are relative to: its file, or for a new one a file in the working directory.
[[nodiscard]] std::filesystem::path base_file_of(const Document& document);

/// Reads items that are spelled out away from their scene, as in a replay step or a call of the API.
class ItemKeysReader {
public:
    /// By the rules of that version of the format. With no document it only checks them, and takes any finish
    /// for one that the scene will have.
    ItemKeysReader(int version, const Document* document);

    /// With a group's `items`.
    [[nodiscard]] ItemBranch read_branch(const JsonNode& node);
    /// But for a group's `items`.
    void read_over(const JsonNode& node, Keys keys, Item& item);

    [[nodiscard]] std::vector<Diagnostic> take_warnings() { return context_.take_diagnostics(); }

private:
    [[nodiscard]] std::vector<OwnFinish> finishes_named_in(const JsonNode& item) const;

    ReadContext context_;
    const Document* document_;
};

}  // namespace scenery
