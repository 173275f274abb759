#pragma once

#include <scenery/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "renderer/formats/json_writer.h"

namespace scenery {

/// A property, or an item of a list, with its lists made whole again.
struct FoldedProperty {
    enum class Form : std::uint8_t {
        nothing,  ///< An item of which nothing is said, such as LDtk's null.
        plain,
        list,
        members,  ///< An item that is a class.
    };

    std::string name;  ///< Empty for an item.
    Form form = Form::nothing;
    PropertyValue value;                ///< If it is plain.
    std::vector<FoldedProperty> parts;  ///< Its items, or its members.
};

/// Where `name[]` holds a length, gathers `name[0]` and so on into one list, at any depth. All else stays as
/// it is, in order of name; so a class's members keep their dots, but for those of an item.
[[nodiscard]] std::vector<FoldedProperty> fold_lists(const Properties& properties);

/// As one JSON object, with real arrays.
void write_folded(const Properties& properties, JsonWriter& out);

}  // namespace scenery
