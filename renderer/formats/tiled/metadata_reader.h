#pragma once

#include <map>
#include <tuple>

#include "renderer/formats/tiled/property_reader.h"

namespace scenery {

/// Reads the names, classes and properties in one map or tileset. Its project is looked for only once a class
/// is named.
class MetadataReader {
public:
    /// The first file of `chain` is the one whose project counts.
    MetadataReader(MapBuilder& builder, const std::vector<std::filesystem::path>& chain)
        : builder_(builder), chain_(chain) {}

    /// What an object or a tile says itself, over `inherited`, which is its template's.
    [[nodiscard]] MetadataRef read(const TiledNode& node, const MetadataRef& inherited);
    /// `written` over the defaults of its class. An object's `tile` comes between them, and may give the
    /// class.
    [[nodiscard]] MetadataRef with_defaults(const MetadataRef& written, ClassUse use,
                                            const MetadataRef& tile = nullptr);
    /// The properties of a map or a layer, over the defaults of its `class` and then over `inherited`. It has
    /// no name or class, as a body would take those for its own.
    [[nodiscard]] MetadataRef read_properties(const TiledNode& node, ClassUse use,
                                              const MetadataRef& inherited);

private:
    [[nodiscard]] const TiledClass* find_class(std::string_view name, ClassUse use);
    [[nodiscard]] PropertyReader reader_into(Metadata& metadata);
    [[nodiscard]] Metadata defaults_of(const TiledClass& of);
    [[nodiscard]] MetadataRef over(Metadata own, const MetadataRef& inherited);

    MapBuilder& builder_;
    const std::vector<std::filesystem::path>& chain_;
    std::optional<std::shared_ptr<const TiledProject>> project_;
    /// So that a thousand coins share one.
    std::map<std::tuple<const TiledClass*, MetadataRef, Metadata>, MetadataRef> resolved_;
};

}  // namespace scenery
