#include "app/editor/commands/image_commands.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/inspectors/item_inspector.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"

namespace scenery {
namespace {

template <typename Change>
ItemChange on_images(Change change) {
    return [change = std::move(change)](Item& item) {
        if (ImageItem* image = item.image()) change(*image);
    };
}

void choose_item_image(Editor& editor) {
    editor.files.request_image(std::string("Choose the image"), [&editor](const ImageRef& file) {
        change_selection(editor.session, "Change image",
                         on_images([&](ImageItem& image) { give_image(image, file); }));
    });
}

/// It keeps the size of a pixel.
void show_only(ImageItem& image, const IntRect& part) {
    if (image.size)
        *image.size = tidied(*image.size * glm::dvec2(part.size()) / glm::dvec2(image.source().size()));
    image.region = part == IntRect{{0, 0}, image.image->size} ? std::nullopt : std::optional(part);
}

}  // namespace

void inspect_style(Ui& ui, const ImageItem& /*kind*/, const CommonValues& common) {
    const ImageRef file = common.image.value_or(nullptr);
    if (!common.problem.empty()) note(common.problem, ink::danger);
    if (file_row("File", file ? file->path : "")) ui.later(choose_item_image);
    if (file && file->usable() && common.region) {
        if (const auto edit =
                region_rows("The part of the image that shows, in its pixels.", *common.region, file->size))
            edit_items(ui, "Change region", edit->phase,
                       on_images([=](ImageItem& image) { show_only(image, edit->region); }));
    }
    if (const Row row("Tint"); const auto edit = color_field(common.tint))
        edit_items(ui, "Change tint", edit->phase,
                   on_images([=](ImageItem& image) { image.tint = edit->color; }));
    if (const auto filter = filter_row(common.filter))
        edit_items(ui, "Change filter", Phase::done,
                   on_images([=](ImageItem& image) { image.filter = *filter; }));
}

void inspect_extent(Ui& ui, const ImageItem& /*kind*/, const CommonValues& common) {
    if (const Row row("Size");
        const auto edit = pair_field(common.size[0], common.size[1], {.min = 0.01}, "WH"))
        edit_items(ui, "Resize", edit->number.phase,
                   on_images([=](ImageItem& image) { image.size = (*edit)(image.extent()); }));
    if (!common.has_own_size) return;
    if (const Row row(""); button("Use its pixels' size", Emphasis::plain, -1))
        edit_items(ui, "Resize", Phase::done, on_images([](ImageItem& image) { image.size.reset(); }));
}

}  // namespace scenery
