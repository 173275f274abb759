#include <cmath>

#include "app/editor/property_text.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"

namespace scenery {
namespace {

PropertyList::iterator property_named(PropertyList& list, const std::string& name) {
    return std::ranges::find(list, name, &UnknownKey::key);
}

PropertyChange property_row(const UnknownKey& property) {
    const std::string& name = property.key;
    const NameScope scope(name);
    const float width = std::floor((ImGui::GetContentRegionAvail().x - px(30)) / 2);
    PropertyChange change;
    if (const auto typed = text_field("Name", name, "", width); typed && !typed->empty())
        change = [name, typed](PropertyList& list) { property_named(list, name)->key = *typed; };
    ImGui::SameLine(0, px(4));
    const bool mixed = property.json.empty();
    if (const auto typed =
            text_field("Value", mixed ? "" : property_as_typed(property.json), mixed ? "Mixed" : "", width))
        change = [name, typed](PropertyList& list) {
            property_named(list, name)->json = typed_property(*typed);
        };
    tooltip("true, false, a number or text. Quotes make text of anything.");
    ImGui::SameLine(0, px(2));
    if (icon_button({.icon = Icon::close, .tip = "Remove the property"}))
        change = [name](PropertyList& list) { list.erase(property_named(list, name)); };
    if (!change) return change;
    // Another edit of the same pass may have renamed it.
    return [name, change](PropertyList& list) {
        if (property_named(list, name) != list.end()) change(list);
    };
}

}  // namespace

PropertyChange property_rows(const PropertyList& properties) {
    PropertyChange change;
    ImGui::PushID("properties");
    int number = 0;
    for (const UnknownKey& property : properties) {
        ImGui::PushID(number++);
        if (PropertyChange own = property_row(property)) change = std::move(own);
        ImGui::PopID();
    }
    if (const auto name = text_field("New property", "", "Add a property by name"); name && !name->empty()) {
        change = [name](PropertyList& list) {
            if (property_named(list, *name) == list.end()) list.push_back({*name, typed_property("")});
        };
    }
    ImGui::PopID();
    return change;
}

}  // namespace scenery
