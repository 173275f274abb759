#include "renderer/formats/json_properties.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// Takes properties out of a copy as it folds them.
class ListFolder {
public:
    explicit ListFolder(Properties properties) : left_(std::move(properties)), blanks_(left_.size() + 1000) {}

    /// Those whose names start with `prefix`, without it.
    std::vector<FoldedProperty> members(const std::string& prefix, std::size_t depth) {
        std::vector<std::string> lists;
        for (auto at = left_.lower_bound(prefix); is_under(at, prefix); ++at) {
            if (at->first.ends_with("[]")) lists.push_back(at->first.substr(0, at->first.size() - 2));
        }
        // An outer list's name sorts before those of the lists in it, which it takes along.
        std::ranges::sort(lists);
        std::vector<FoldedProperty> found;
        for (const std::string& name : lists) {
            if (FoldedProperty folded{name.substr(prefix.size())}; take_list(name, folded, depth))
                found.push_back(std::move(folded));
        }
        for (auto at = left_.lower_bound(prefix); is_under(at, prefix); at = left_.erase(at))
            found.push_back({at->first.substr(prefix.size()), FoldedProperty::Form::plain, at->second});
        std::ranges::sort(found, {}, &FoldedProperty::name);
        return found;
    }

private:
    [[nodiscard]] bool is_under(Properties::const_iterator at, const std::string& prefix) const {
        return at != left_.end() && at->first.starts_with(prefix);
    }

    /// A user's own property may have any name and value, so not all that looks like a list is one.
    bool take_list(const std::string& name, FoldedProperty& list, std::size_t depth) {
        const auto mark = left_.find(name + "[]");
        const double* length = mark == left_.end() ? nullptr : std::get_if<double>(&mark->second);
        if (!length || *length < 0 || *length != std::floor(*length) || left_.contains(name) ||
            *length > static_cast<double>(blanks_) || depth > max_nesting)
            return false;
        list.form = FoldedProperty::Form::list;
        list.parts.resize(static_cast<std::size_t>(*length));
        blanks_ -= list.parts.size();
        left_.erase(mark);
        for (std::size_t index = 0; index < list.parts.size(); ++index)
            take_item(fmt::format("{}[{}]", name, index), list.parts[index], depth + 1);
        return true;
    }

    void take_item(const std::string& name, FoldedProperty& item, std::size_t depth) {
        if (const auto plain = left_.extract(name)) {
            item = {"", FoldedProperty::Form::plain, plain.mapped()};
        } else if (!take_list(name, item, depth)) {
            item.parts = members(name + ".", depth);
            if (!item.parts.empty()) item.form = FoldedProperty::Form::members;
        }
    }

    Properties left_;
    std::size_t blanks_;  ///< How many items may still be made.
};

void write_folded_value(const FoldedProperty& property, JsonWriter& out) {
    switch (property.form) {
        case FoldedProperty::Form::nothing: out.raw("null"); break;
        case FoldedProperty::Form::plain:
            if (const auto* flag = std::get_if<bool>(&property.value)) out.boolean(*flag);
            if (const auto* number = std::get_if<double>(&property.value)) out.number(*number);
            if (const auto* text = std::get_if<std::string>(&property.value)) out.string(*text);
            break;
        case FoldedProperty::Form::list:
            out.begin_array();
            for (const FoldedProperty& item : property.parts) write_folded_value(item, out);
            out.end();
            break;
        case FoldedProperty::Form::members:
            out.begin_object();
            for (const FoldedProperty& member : property.parts)
                write_folded_value(member, out.text_key(member.name));
            out.end();
            break;
    }
}

}  // namespace

std::vector<FoldedProperty> fold_lists(const Properties& properties) {
    return ListFolder(properties).members("", 0);
}

void write_folded(const Properties& properties, JsonWriter& out) {
    write_folded_value({.form = FoldedProperty::Form::members, .parts = fold_lists(properties)}, out);
}

}  // namespace scenery
