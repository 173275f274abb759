#include "renderer/scene/finishes.h"

#include <array>

#include "materials/art/artists.h"
#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/scene/prefab_art.h"

namespace scenery {
namespace {

struct BakedContent {
    std::uint64_t hash;
    glm::ivec2 texels;
};

BakedContent baked_content(FlatPaint /*paint*/) {
    return {0, glm::ivec2(bake_density)};
}

BakedContent baked_content(const Artist* artist) {
    return {artist->content_hash(), artist->bitmap_size()};
}

BakedContent baked_content(const ImageArt& image) {
    return {image.asset->hash, image.asset->size};
}

BakedContent baked_content(const PrefabArtRef& art) {
    return {art->hash, art->texels};
}

Finish drawn_by(const Artist& artist, std::string name, Color tint, Kind kind) {
    return {std::move(name), artist.period(), tint, kind, &artist};
}

Finish finish_of(const OwnFinish& entry) {
    if (!entry.image) {
        const PrefabArtRef art = entry.art ? entry.art : std::make_shared<const PrefabArt>();
        return {entry.name, art->period, white, Kind::wall, art};
    }
    const glm::dvec2 image_size = entry.image->usable() ? entry.image->size : glm::ivec2(256);
    return {entry.name, entry.period.value_or(image_size), white, Kind::wall,
            ImageArt{entry.image, entry.filter}};
}

}  // namespace

const Artist* Finish::artist() const {
    const auto* const held = std::get_if<const Artist*>(&artwork);
    return held ? *held : nullptr;
}

PrefabArtRef Finish::prefab() const {
    const auto* const held = std::get_if<PrefabArtRef>(&artwork);
    return held ? *held : nullptr;
}

bool Finish::usable() const {
    if (image()) return image()->asset->usable();
    return !prefab() || prefab()->parts;
}

Color Finish::mean() const {
    if (image()) return image()->asset->mean;
    return prefab() ? prefab()->mean : white;
}

std::uint64_t Finish::content_hash() const {
    return std::visit([](const auto& source) { return baked_content(source).hash; }, artwork);
}

glm::ivec2 Finish::bitmap_size() const {
    return std::visit([](const auto& source) { return baked_content(source).texels; }, artwork);
}

bool OwnFinish::operator==(const OwnFinish& other) const {
    return name == other.name && image == other.image && period == other.period && filter == other.filter &&
           unknown == other.unknown && prefab == other.prefab;
}

std::span<const Finish> built_in_finishes() {
    static const std::array finishes{
        drawn_by(art::brick, "brick", {0xb5, 0x53, 0x3c}, Kind::wall),
        drawn_by(art::wood, "wood", {0x9a, 0x6b, 0x42}, Kind::wall),
        drawn_by(art::grass, "grass", {0x5d, 0x94, 0x45}, Kind::background),
        drawn_by(art::carpet, "carpet", {0x7d, 0x3b, 0x4a}, Kind::background),
        drawn_by(art::concrete, "concrete", {0xa8, 0xa8, 0xa2}, Kind::background),
        drawn_by(art::stone, "stone", {0x9a, 0x93, 0x86}, Kind::wall),
        drawn_by(art::cobble, "cobble", {0x80, 0x7e, 0x80}, Kind::background),
        drawn_by(art::roof, "roof", {0xb0, 0x50, 0x38}, Kind::wall),
        drawn_by(art::tile, "tile", {0x4f, 0x9a, 0xa6}, Kind::background),
        drawn_by(art::plaster, "plaster", {0xe3, 0xd5, 0xb8}, Kind::wall),
        drawn_by(art::metal, "metal", {0x7f, 0x8b, 0x96}, Kind::wall),
        drawn_by(art::soil, "soil", {0x6f, 0x4e, 0x35}, Kind::background),
        drawn_by(art::sand, "sand", {0xdc, 0xc0, 0x88}, Kind::background),
        drawn_by(art::water, "water", {0x3f, 0x8f, 0xb5}, Kind::background),
        drawn_by(art::leaves, "leaves", {0x4a, 0x85, 0x40}, Kind::background),
        Finish{.name = "paint", .default_tint = {0xe8, 0xe2, 0xd4}},
    };
    return finishes;
}

const Finish* find_built_in_finish(std::string_view name) {
    for (const Finish& finish : built_in_finishes()) {
        if (same_name(finish.name, name)) return &finish;
    }
    return nullptr;
}

std::optional<std::size_t> find_own_finish(std::string_view name, std::span<const OwnFinish> finishes) {
    for (std::size_t index = 0; index < finishes.size(); ++index) {
        if (same_name(finishes[index].name, name)) return index;
    }
    return std::nullopt;
}

bool is_free_finish_name(std::string_view name, std::span<const OwnFinish> finishes) {
    constexpr std::array reserved{"brick", "wood", "grass", "carpet", "concrete", "paint"};
    return !find_own_finish(name, finishes) &&
           std::ranges::none_of(reserved, [&](const char* each) { return same_name(each, name); });
}

std::optional<Finish> resolve_finish(std::string_view name, std::span<const OwnFinish> finishes) {
    if (const auto own = find_own_finish(name, finishes)) return finish_of(finishes[*own]);
    if (name.starts_with(built_in_prefix)) name.remove_prefix(built_in_prefix.size());
    const Finish* built_in = find_built_in_finish(name);
    if (!built_in) return std::nullopt;
    Finish finish = *built_in;
    if (find_own_finish(name, finishes)) finish.name.insert(0, built_in_prefix);
    return finish;
}

std::string list_finishes(std::span<const OwnFinish> finishes) {
    std::string names;
    const auto add = [&](const std::string& name) { names.append(names.empty() ? "" : ", ").append(name); };
    for (const Finish& finish : built_in_finishes()) {
        if (!find_own_finish(finish.name, finishes)) add(finish.name);
    }
    for (const OwnFinish& finish : finishes) add(finish.name);
    return names;
}

std::string no_such_finish(std::string_view name, std::span<const OwnFinish> finishes) {
    return "unknown finish " + quoted_briefly(name) + "; the finishes are " + list_finishes(finishes);
}

}  // namespace scenery
