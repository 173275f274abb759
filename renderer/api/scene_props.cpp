#include <scenery/scene.h>

#include <cmath>

#include "renderer/api/public_surfaces.h"
#include "renderer/formats/fonts.h"
#include "renderer/formats/images.h"
#include "renderer/formats/instance_item.h"
#include "renderer/formats/svg_file.h"
#include "renderer/formats/uris.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/items.h"
#include "renderer/operations/layers.h"
#include "renderer/operations/prefabs.h"
#include "renderer/operations/scatter.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/alternatives.h"

namespace scenery {
namespace {

/// Where a file would be whose references are relative to the working directory.
constexpr std::string_view in_working_directory = "prop";

IntRect whole_pixels(const Box& region, const Item& item) {
    for (const double number : {region.x, region.y, region.width, region.height}) {
        if (!(std::abs(number) <= max_image_side) || number != std::floor(number))
            throw Error("", describe(item), "region: expected whole pixels of the image");
    }
    return IntRect::at({region.x, region.y}, {region.width, region.height});
}

/// Each keeps what the public struct does not have, and reads no file that the item has already.
struct PropAssigner {
    Item& item;
    const Document& document;

    void operator()(const ImageProp& prop) const {
        ImageItem& image = *item.image();
        if (AssetCache cache(files_of(document)); is_data_uri(prop.image.string())) {
            if (!image.image || image.image->embedded != prop.image.string())
                image.image = load_embedded_image(prop.image.string(), cache);
        } else if (!image.image || image.image->path != cache.files.absolute(prop.image)) {
            image.image = load_image_asset(prop.image, cache);
        }
        if (!image.image->usable()) throw Error("", describe(item), image.image->problem);
        image.region = prop.region ? std::optional(whole_pixels(*prop.region, item)) : std::nullopt;
        image.size = prop.size ? std::optional(to_glm(*prop.size)) : std::nullopt;
        image.tint = prop.tint;
        image.filter = prop.nearest ? Filter::nearest : Filter::linear;
    }

    void operator()(const TextProp& prop) const {
        TextItem& text = *item.text();
        Lettering lettering{prop.text,
                            text.lettering->font,
                            {prop.font_size, prop.align, prop.line_height},
                            text.lettering->erased};
        if (prop.font.empty()) {
            lettering.font.reset();
        } else if (!lettering.font || lettering.font->path != files_of(document).absolute(prop.font)) {
            lettering.font = load_font_asset(prop.font, files_of(document));
            if (!lettering.font->font) throw Error("", describe(item), lettering.font->problem);
        }
        text.set_lettering(std::move(lettering));
        assign_finish(item, prop.finish, document);
        text.face.tint = prop.tint;
        text.face.shaping.edit().trims = held_trims(prop.trims, text.face.shaping->trims);
    }

    void operator()(const InstanceProp& prop) const {
        ReadContext context(in_working_directory, new_cache_for(document));
        const JsonDocument json(prop.overrides.empty() ? "{}" : prop.overrides, "overrides");
        item.instance()->prefab = prop.prefab;
        item.instance()->overrides = Shared(read_overrides(json.root(), context));
    }
};

/// `Prop` lists the last kinds of `ItemContent`.
std::size_t kind_of(const Prop& prop) {
    return static_cast<std::size_t>(ItemType::image) + prop.index();
}

ItemId add_prop_to(Document& document, Parent parent, const Prop& prop, const ItemSettings& settings) {
    Item item{.content = default_alternative<ItemContent>(kind_of(prop))};
    assign_settings(item, settings);
    std::visit(PropAssigner{item, document}, prop);
    return transact(document,
                    [&](EditTarget& target) { return add_item(target, parent, {std::move(item)}); });
}

ImageProp public_prop(const ImageItem& image) {
    ImageProp prop{
        .image = image.image->path, .tint = image.tint, .nearest = image.filter == Filter::nearest};
    if (!image.image->embedded.empty()) prop.image = image.image->embedded;
    if (image.region) {
        const Rect region{image.region->min, image.region->max};
        prop.region = {region.min.x, region.min.y, region.size().x, region.size().y};
    }
    if (image.size) prop.size = to_vec2(*image.size);
    return prop;
}

TextProp public_prop(const TextItem& text) {
    const auto& [words, font, format, erased] = *text.lettering;
    return {words,
            font ? font->path : "",
            format.font_size,
            format.align,
            format.line_height,
            text.face.finish.empty() ? std::string(no_finish_name) : text.face.finish,
            text.face.tint,
            public_trims(text.face.shaping->trims)};
}

InstanceProp public_prop(const InstanceItem& instance, const FileSource& files) {
    JsonWriter out;
    if (!instance.overrides->empty())
        write_overrides(*instance.overrides, out,
                        WriteContext(in_working_directory, nullptr, WriteContext::BadName::refuse, files));
    return {instance.prefab, out.take()};
}

}  // namespace

ItemId Scene::add_prop(std::size_t layer, const Prop& prop, const ItemSettings& settings) {
    return add_prop_to(*document_, require_layer(*document_, layer).id, prop, settings);
}

ItemId Scene::add_prop_to_group(ItemId group, const Prop& prop, const ItemSettings& settings) {
    return add_prop_to(*document_, group, prop, settings);
}

Prop Scene::prop(ItemId item) const {
    require_item(*document_, item);
    const Item& found = document_->items[item];
    if (found.image()) return public_prop(*found.image());
    if (found.text()) return public_prop(*found.text());
    if (found.instance()) return public_prop(*found.instance(), files_of(*document_));
    throw Error("", describe(found), "it is no image, text or instance");
}

void Scene::set_prop(ItemId item, const Prop& prop) {
    require_item(*document_, item);
    Item changed = document_->items[item];
    if (changed.content.index() != kind_of(prop))
        throw Error("", describe(changed), cannot_become(changed, kind_of(prop)));
    std::visit(PropAssigner{changed, *document_}, prop);
    transact(*document_, [&](EditTarget& target) { scenery::set_item(target, item, std::move(changed)); });
}

std::vector<std::string> Scene::prefabs() const {
    return prefab_names(*document_);
}

ItemId Scene::make_prefab(std::span<const ItemId> items, const std::string& name) {
    for (const ItemId item : items) require_item(*document_, item);
    return transact(*document_,
                    [&](EditTarget& target) { return scenery::make_prefab(target, items, name); });
}

ItemId Scene::import_svg(std::size_t layer, const std::filesystem::path& file,
                         std::vector<Diagnostic>* warnings) {
    const Parent parent = require_layer(*document_, layer).id;
    AssetCache cache(files_of(*document_));
    SvgDrawing drawing = read_svg(file, cache);
    const ItemId group = transact(
        *document_, [&](EditTarget& target) { return add_imported(target, parent, std::move(drawing.art)); });
    if (warnings && drawing.warning) warnings->push_back(*drawing.warning);
    return group;
}

std::string Scene::link_prefab(const std::filesystem::path& file) {
    return transact(*document_, [&](EditTarget& target) { return scenery::link_prefab(target, file); });
}

void Scene::add_finish(const std::string& name, const std::string& prefab, std::optional<Vec2> period) {
    transact(*document_, [&](EditTarget& target) {
        scenery::add_finish(target, name, prefab, period ? std::optional(to_glm(*period)) : std::nullopt);
    });
}

ItemId Scene::unlink(ItemId instance) {
    return transact(*document_, [&](EditTarget& target) { return unlink_instance(target, instance); });
}

std::vector<ItemId> Scene::scatter(std::size_t layer, const Scatter& what) {
    const Parent parent = require_layer(*document_, layer).id;
    const Outline path = parse_path_of("scatter", what.path);
    const ScatterRule rule{
        what.prefabs, {what.least_scale, what.most_scale}, what.turn, what.flip, what.seed};
    return transact(*document_, [&](EditTarget& target) {
        return what.along ? scatter_along(target, parent, path, what.count, rule)
                          : scatter_inside(target, parent, {path}, what.count, rule);
    });
}

}  // namespace scenery
