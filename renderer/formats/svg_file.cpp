#include "renderer/formats/svg_file.h"

#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/formats/expansion.h"
#include "renderer/formats/file_versions.h"
#include "renderer/formats/files.h"
#include "renderer/formats/svg/settling.h"
#include "renderer/formats/svg/structure.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// Nothing if the file does not say.
std::optional<glm::dvec2> page_size_of(svg::Reading& reading) {
    const svg::Element& root = reading.tree.root();
    const auto side = [&](std::string_view name) -> std::optional<double> {
        const std::optional<svg::Length> length =
            svg::parse_length(root[name], reading.style_in_place(root).font_size);
        return length && !length->is_share && length->amount > 0 ? std::optional(length->amount)
                                                                 : std::nullopt;
    };
    const std::optional<double> width = side("width");
    const std::optional<double> height = side("height");
    if (width && height) return glm::dvec2(*width, *height);
    const std::optional<Rect> view_box = svg::parse_view_box(root["viewBox"]);
    if (!view_box || view_box->empty()) return std::nullopt;
    return view_box->size() * (width    ? *width / view_box->size().x
                               : height ? *height / view_box->size().y
                                        : 1);
}

void put_branch(ItemTree& tree, Parent parent, ItemBranch branch) {
    const ItemId handle = tree.unused_handle();
    tree.put({handle, parent, tree.order_on_top(parent), std::move(branch.item)});
    for (ItemBranch& inner : branch.items) put_branch(tree, handle, std::move(inner));
}

PartsRef parts_of_branches(std::vector<ItemBranch> branches) {
    std::vector<PartRef> list;
    for (ItemBranch& branch : branches) {
        PartsRef inside = branch.item.is_group() ? parts_of_branches(std::move(branch.items)) : nullptr;
        list.push_back(std::make_shared<const Part>(Part{std::move(branch.item), std::move(inside)}));
    }
    return std::make_shared<const Parts>(std::move(list));
}

}  // namespace

bool is_svg_file(const std::filesystem::path& file) {
    return has_extension(file, {".svg", ".svgz"});
}

SvgDrawing parse_svg(std::string bytes, const std::filesystem::path& file, AssetCache& cache) {
    svg::Reading reading(std::move(bytes), file, cache);
    const std::optional<glm::dvec2> size = page_size_of(reading);
    ItemBranch art = svg::root_items(reading, size);
    if (const std::string stem = file.stem().string(); is_utf8(stem)) {
        art.item.notes.edit().name = stem;
        if (art.item.id.empty() && !reading.tree.find(stem)) art.item.id = stem;
    }
    svg::settle(reading, art);
    const Rect page = size ? Rect{{0, 0}, *size} : svg::drawn_bounds(art).value_or(Rect{});
    if (!Rect{}.grown(max_coordinate / 2).contains(page))
        reading.tree.fail(reading.tree.root(), "its size is past the limit of a scene's coordinates");
    return {std::move(art),
            page,
            reading.omissions.warning(reading.tree),
            {reading.image_files.begin(), reading.image_files.end()}};
}

SvgDrawing read_svg(const std::filesystem::path& file, AssetCache& cache) {
    return parse_svg(cache.files.read_ordinary(file), file, cache);
}

Document open_svg(const std::filesystem::path& file, AssetCache& cache) {
    std::string bytes = cache.files.read(file);
    Document document = new_document();
    document.source.reader = cache.files.reader();
    note_version(document.source, file, version_of(bytes));
    SvgDrawing drawing = parse_svg(std::move(bytes), file, cache);
    document.source.imported = true;
    if (drawing.warning) document.source.warnings.push_back(*drawing.warning);
    document.settings.clear_color = white;
    Layer& layer = document.layers.front();
    document.items.set_layer_index(layer.id, 0);
    if (!drawing.art.item.notes->name.empty()) layer.settings.name = drawing.art.item.notes->name;

    Item page{"page", SurfaceItem{.size = drawing.page.size()}, {drawing.page.min}};
    page.locked = true;
    std::set<std::string_view> ids;
    for_each_in_branch(drawing.art, [&](const Item& item) { ids.insert(item.id); });
    while (ids.contains(page.id)) page.id += "-1";
    if (!drawing.page.empty()) put_branch(document.items, layer.id, {std::move(page)});
    put_branch(document.items, layer.id, std::move(drawing.art));
    return document;
}

LinkedContent read_svg_as_prefab(const std::filesystem::path& file, AssetCache& cache) {
    SvgDrawing drawing = read_svg(file, cache);
    std::vector<ItemBranch> only;
    only.push_back(std::move(drawing.art));
    LinkedContent content{file, within_limits(parts_of_branches(std::move(only)), "as a prefab it")};
    if (const Diagnostic* refusal = find_refusal(*content.parts))
        throw Error(display_name(file), "", refusal->message);
    content.page = drawing.page.size();
    content.summary.files = std::move(drawing.images);
    content.summary.files.push_back(file);
    if (drawing.warning) {
        // Its text would else say "warning" a second time.
        drawing.warning->severity = Severity::error;
        content.summary.problems.push_back({"file", drawing.warning->text(), Severity::warning});
    }
    return content;
}

}  // namespace scenery
