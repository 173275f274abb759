#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/editor/session.h"
#include "renderer/operations/stacking.h"

namespace scenery {

struct OutlinerRow {
    std::size_t layer = 0;
    std::optional<ItemId> item;  ///< Nothing for the layer's own row.
    int depth = 0;

    bool operator==(const OutlinerRow&) const = default;
};

/// Whose items are listed under it: its own or, for an instance, those of the prefab that is open at it.
[[nodiscard]] Parent holder_of(const ItemTree& tree, Parent subject);

/// The rows of the outliner, front first: the layers and what is in those that are open, or else what a
/// search finds. It holds runs of rows, so its cost follows the open groups, not their items.
class OutlinerRows {
public:
    explicit OutlinerRows(const Session& session) : session_(session) {}

    /// Catches up with the document. Call it before asking anything.
    void update();

    [[nodiscard]] bool is_open(Parent parent) const { return open_.contains(parent); }
    void set_open(Parent parent, bool open);
    /// Lists what has `text` in its name, id, finish, prefab or letters, in any letter case. Empty text gives
    /// the tree again.
    void search(std::string text);
    [[nodiscard]] bool searching() const { return !query_.empty(); }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::vector<OutlinerRow> slice(std::size_t first, std::size_t count) const;
    /// Opens what hides it, and returns its row. Nothing if a search does not list it.
    std::optional<std::size_t> reveal(Parent of);

    /// Where items go that are dropped on a row, at `fraction` of its height from the top.
    [[nodiscard]] Gap gap_at(const OutlinerRow& row, double fraction) const;

private:
    /// Rows of `parent`'s children from position `end` - 1 downwards; with no parent, a layer's own row.
    struct Run {
        std::size_t first_row = 0;
        std::size_t layer = 0;
        std::optional<Parent> parent;
        std::size_t end = 0;
        std::size_t count = 1;
        int depth = 0;
    };
    using OpenChildren = std::map<Parent, std::map<std::size_t, ItemId, std::greater<>>>;

    void list_tree();
    void list_children(std::size_t layer, Parent parent, int depth, const OpenChildren& open);
    void list_matches(std::size_t layer, Parent parent);
    void add(Run run);

    const Session& session_;
    std::set<Parent> open_;
    std::string query_;  ///< In lower case.
    std::vector<Run> runs_;
    std::vector<OutlinerRow> matches_;
    std::size_t size_ = 0;
    std::uint64_t document_number_ = 0;
    /// The revisions of the layers and of the items that the rows are for; nothing if they are out of date.
    std::optional<std::pair<std::uint64_t, std::uint64_t>> listed_;
};

}  // namespace scenery
