#include "app/editor/finish_catalog.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "renderer/base/text.h"

namespace scenery {
namespace {

struct CatalogEntry {
    std::string_view finish;
    std::string_view uses;
    std::array<NamedTint, 4> tints;
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

constexpr auto finish_catalog = std::to_array<CatalogEntry>({
    {"brick",
     "wall masonry",
     {{{"Buff", rgb(0xc9a27a)},
       {"Burnt", rgb(0x6e3a30)},
       {"Whitewashed", rgb(0xddd6c8)},
       {"Blue-grey", rgb(0x5d6470)}}}},
    {"wood",
     "planks boards floor timber",
     {{{"Pine", rgb(0xd2ab72)},
       {"Walnut", rgb(0x5c3d28)},
       {"Weathered", rgb(0x8f8a80)},
       {"Painted", rgb(0x4f7a8c)}}}},
    {"grass",
     "lawn meadow ground turf",
     {{{"Spring", rgb(0x86b04e)},
       {"Shade", rgb(0x3c6b3f)},
       {"Dry", rgb(0xb5a35a)},
       {"Frost", rgb(0xa9c2b8)}}}},
    {"carpet",
     "rug floor cloth fabric",
     {{{"Navy", rgb(0x34466e)},
       {"Moss", rgb(0x55704a)},
       {"Cream", rgb(0xd6c7a8)},
       {"Ochre", rgb(0xb9863a)}}}},
    {"concrete",
     "cement slabs pavement floor wall",
     {{{"Pale", rgb(0xd0cdc4)},
       {"Asphalt", rgb(0x55575c)},
       {"Warm", rgb(0xb3a48c)},
       {"Cool", rgb(0x8c98a3)}}}},
    {"stone",
     "rock wall masonry castle",
     {{{"Sandstone", rgb(0xc9ad7f)},
       {"Granite", rgb(0x6f7782)},
       {"Limestone", rgb(0xd8d2c2)},
       {"Mossy", rgb(0x7c8468)}}}},
    {"cobble",
     "street road pavement ground",
     {{{"Sandy", rgb(0xa08c72)},
       {"Basalt", rgb(0x565c68)},
       {"Porphyry", rgb(0x96695a)},
       {"Pale", rgb(0xb5b0a4)}}}},
    {"roof",
     "tiles shingles",
     {{{"Slate", rgb(0x566273)},
       {"Straw", rgb(0xc9a050)},
       {"Verdigris", rgb(0x5a9484)},
       {"Shingle", rgb(0x6e4c3a)}}}},
    {"tile",
     "ceramic floor wall bathroom kitchen",
     {{{"White", rgb(0xe6e3da)},
       {"Terracotta", rgb(0xc0704a)},
       {"Cobalt", rgb(0x3c5c9e)},
       {"Green", rgb(0x5c9468)}}}},
    {"plaster",
     "stucco wall",
     {{{"Whitewash", rgb(0xf0ece2)},
       {"Ochre", rgb(0xd9a066)},
       {"Rose", rgb(0xd49a8a)},
       {"Sky", rgb(0x9db4bd)}}}},
    {"metal",
     "steel plates panels wall",
     {{{"Rust", rgb(0x96583a)},
       {"Brass", rgb(0xb8944a)},
       {"Iron", rgb(0x444a54)},
       {"Olive", rgb(0x5f7a5c)}}}},
    {"soil",
     "dirt mud ground",
     {{{"Peat", rgb(0x3f3029)},
       {"Red clay", rgb(0x9a5636)},
       {"Dry earth", rgb(0xa4835a)},
       {"Ash", rgb(0x6b665e)}}}},
    {"sand",
     "dunes ground",
     {{{"White beach", rgb(0xeee3c8)},
       {"Desert", rgb(0xcf8f55)},
       {"Volcanic", rgb(0x55514f)},
       {"Snow", rgb(0xe6edf3)}}}},
    {"water",
     "lake river pond",
     {{{"Lagoon", rgb(0x3fb8b4)},
       {"Deep sea", rgb(0x24507e)},
       {"Swamp", rgb(0x4f7358)},
       {"Lava", rgb(0xe0591c)}}}},
    {"leaves",
     "foliage hedge bush tree",
     {{{"Yew", rgb(0x2f5c3f)},
       {"Spring", rgb(0x8cab45)},
       {"Autumn", rgb(0xc8742c)},
       {"Blossom", rgb(0xe6a3b8)}}}},
    {"paint",
     "flat solid colour color gradient",
     {{{"Ink", rgb(0x2a2d36)}, {"Red", rgb(0xc2483c)}, {"Blue", rgb(0x4a86c8)}, {"Gold", rgb(0xe8b84a)}}}},
});

const CatalogEntry* catalog_entry(std::string_view finish) {
    const auto* entry = std::ranges::find(finish_catalog, finish, &CatalogEntry::finish);
    return entry == finish_catalog.end() ? nullptr : entry;
}

}  // namespace

std::span<const NamedTint> suggested_tints(std::string_view finish) {
    const CatalogEntry* entry = catalog_entry(finish);
    return entry ? entry->tints : std::span<const NamedTint>();
}

bool finish_matches(std::string_view finish, std::string_view search) {
    std::string words(finish);
    if (const CatalogEntry* entry = catalog_entry(finish)) words.append(" ").append(entry->uses);
    for (const NamedTint& tint : suggested_tints(finish)) words.append(" ").append(tint.name);
    return folded_case(words).find(folded_case(std::string(search))) != std::string::npos;
}

}  // namespace scenery
