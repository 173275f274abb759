#include "app/editor/outliner_rows.h"

#include <ranges>
#include <utility>

#include "renderer/base/text.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

bool holds_text(std::string_view text, std::string_view lower_case_part) {
    return !std::ranges::search(text, lower_case_part, {}, folded_letter).empty();
}

bool is_found_by(const Item& item, std::string_view query) {
    return holds_text(item.id, query) || holds_text(item.notes->name, query) ||
           holds_text(finish_of(item), query) ||
           (item.instance() && holds_text(item.instance()->prefab, query)) ||
           (item.text() && holds_text(item.text()->lettering->text, query));
}

}  // namespace

Parent holder_of(const ItemTree& tree, Parent subject) {
    const std::optional<ItemId> item = as_item(subject);
    return item ? tree.opened_at(*item).value_or(*item) : subject;
}

void OutlinerRows::update() {
    if (std::exchange(document_number_, session_.document_number()) != document_number_) open_.clear();
    const std::pair now{session_.layers_revision(), session_.items().outline_revision()};
    if (std::exchange(listed_, now) == now) return;
    runs_.clear();
    matches_.clear();
    size_ = 0;
    if (!searching()) {
        list_tree();
        return;
    }
    for (std::size_t index = session_.document().layers.size(); index-- > 0;) {
        const Layer& layer = session_.document().layers[index];
        if (holds_text(layer.settings.name, query_)) matches_.push_back({index});
        list_matches(index, layer.id);
    }
    size_ = matches_.size();
}

void OutlinerRows::set_open(Parent parent, bool open) {
    if (open ? open_.insert(parent).second : open_.erase(parent) > 0) listed_.reset();
}

void OutlinerRows::search(std::string text) {
    text = folded_case(std::move(text));
    if (std::exchange(query_, std::move(text)) != query_) listed_.reset();
}

std::vector<OutlinerRow> OutlinerRows::slice(std::size_t first, std::size_t count) const {
    std::vector<OutlinerRow> rows;
    const std::size_t end = std::min(first + count, size_);
    for (std::size_t row = first; row < end; row = first + rows.size()) {
        if (searching()) {
            rows.push_back(matches_[row]);
            continue;
        }
        const Run& run = *(std::ranges::upper_bound(runs_, row, {}, &Run::first_row) - 1);
        if (!run.parent) {
            rows.push_back({run.layer});
            continue;
        }
        const std::size_t taken = std::min(run.first_row + run.count, end) - row;
        const std::vector<ItemId> items =
            session_.items().children(*run.parent, run.end - (row - run.first_row) - taken, taken);
        for (const ItemId item : items | std::views::reverse) rows.push_back({run.layer, item, run.depth});
    }
    return rows;
}

std::optional<std::size_t> OutlinerRows::reveal(Parent of) {
    const ItemTree& tree = session_.items();
    const std::optional<ItemId> item = as_item(of);
    const std::size_t layer = find_layer_of(session_.document(), of).value();
    update();
    if (searching()) {
        const auto match = std::ranges::find_if(
            matches_, [&](const OutlinerRow& row) { return row.layer == layer && row.item == item; });
        if (match == matches_.end()) return std::nullopt;
        return match - matches_.begin();
    }
    if (!item) return std::ranges::find(runs_, layer, &Run::layer)->first_row;
    for (const ItemId each : lineage(tree, of)) set_open(tree.parent(each), true);
    update();
    const std::size_t position = tree.position(*item);
    const auto run = std::ranges::find_if(runs_, [&](const Run& each) {
        return each.parent == tree.parent(*item) && each.end - each.count <= position;
    });
    return run->first_row + (run->end - 1 - position);
}

Gap OutlinerRows::gap_at(const OutlinerRow& row, double fraction) const {
    const ItemTree& tree = session_.items();
    if (!row.item) return Gap::on_top(tree, session_.document().layers[row.layer].id);
    const ItemId item = *row.item;
    const ItemId holder = *as_item(holder_of(tree, item));
    const bool shows_items = is_open(item) && tree.child_count(holder) > 0;
    if (tree[holder].is_group() && fraction >= 0.25 && (fraction < 0.75 || shows_items))
        return Gap::on_top(tree, holder);
    return {tree.parent(item), fraction < 0.5 ? item : tree.beside(item, false)};
}

void OutlinerRows::list_tree() {
    const ItemTree& tree = session_.items();
    OpenChildren open;
    for (const Parent& parent : open_) {
        if (const std::optional<ItemId> group = as_item(parent); group && tree.contains(*group))
            open[tree.parent(*group)].emplace(tree.position(*group), *group);
    }
    for (std::size_t layer = session_.document().layers.size(); layer-- > 0;) {
        add({.layer = layer});
        if (const LayerId id = session_.document().layers[layer].id; is_open(id))
            list_children(layer, id, 1, open);
    }
}

void OutlinerRows::list_children(std::size_t layer, Parent parent, int depth, const OpenChildren& open) {
    std::size_t end = session_.items().child_count(parent);
    if (const auto groups = open.find(parent); groups != open.end()) {
        for (const auto& [position, group] : groups->second) {
            add({0, layer, parent, end, end - position, depth});
            list_children(layer, holder_of(session_.items(), group), depth + 1, open);
            end = position;
        }
    }
    if (end > 0) add({0, layer, parent, end, end, depth});
}

void OutlinerRows::list_matches(std::size_t layer, Parent parent) {
    const std::vector<ItemId> children = session_.items().children(parent);
    for (const ItemId child : children | std::views::reverse) {
        const Item& item = session_.items()[child];
        if (is_found_by(item, query_)) matches_.push_back({layer, child});
        if (item.is_group() || item.instance()) list_matches(layer, holder_of(session_.items(), child));
    }
}

void OutlinerRows::add(Run run) {
    run.first_row = std::exchange(size_, size_ + run.count);
    runs_.push_back(run);
}

}  // namespace scenery
