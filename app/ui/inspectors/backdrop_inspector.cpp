#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/fields.h"

namespace scenery {
namespace {

void choose_backdrop_image(Editor& editor, std::size_t index, const BackdropLayer& layer) {
    editor.files.request_image(std::string("Choose the backdrop's image"),
                               [&editor, index, layer](ImageRef image) {
                                   // The layers may have changed while the image was being read.
                                   const std::vector<Layer>& layers = editor.session.document().layers;
                                   if (index >= layers.size() || layers[index].content != LayerContent(layer))
                                       return;
                                   BackdropLayer changed = layer;
                                   changed.image = std::move(image);
                                   if (!changed.drawable()) changed.region.reset();
                                   set_layer_content(editor.session, index, changed);
                               });
}

void show_region_rows(Ui& ui, std::size_t index, const BackdropLayer& layer) {
    const IntRect whole{{0, 0}, layer.image->size};
    const IntRect region = layer.shown_region();
    const auto edit = region_rows("The part of the image that repeats, in its pixels.", region, whole.max);
    if (!edit) return;
    edit_content(ui, index, layer, edit->phase, [&](BackdropLayer& next) {
        if (edit->region != region)
            next.region = edit->region == whole ? std::nullopt : std::optional(edit->region);
    });
}

void show_scale_row(Ui& ui, std::size_t index, const BackdropLayer& layer) {
    const Row row("Scale", "World units for a pixel of the image. A negative one flips it.");
    const auto edit = pair_field(layer.scale.x, layer.scale.y, {"", 0.01, -max_scale, max_scale});
    if (!edit) return;
    glm::dvec2 scale = (*edit)(layer.scale);
    // A drag steps over 0. Typed, it is refused like any other edit past a limit.
    if (edit->number.relative && scale[edit->axis] == 0)
        scale[edit->axis] = std::copysign(edit->number.look.step, edit->number.amount);
    edit_content(ui, index, layer, edit->number.phase, [&](BackdropLayer& next) { next.scale = scale; });
}

}  // namespace

void inspect_content(Ui& ui, std::size_t index, const BackdropLayer& layer) {
    constexpr std::array<std::string_view, 4> repeats{"None", "X", "Y", "Both"};
    if (file_row("Image", layer.image->path))
        ui.later([index, layer](Editor& editor) { choose_backdrop_image(editor, index, layer); });
    if (layer.image->usable()) show_region_rows(ui, index, layer);
    pair_row(ui, index, layer, Row("Position"), &BackdropLayer::position, {});
    show_scale_row(ui, index, layer);
    if (const Row row("Repeat");
        const auto repeat = choice_field(repeats, static_cast<std::size_t>(layer.repeat)))
        edit_content(ui, index, layer, Phase::done,
                     [&](BackdropLayer& next) { next.repeat = static_cast<Repeat>(*repeat); });
    pair_row(ui, index, layer, Row("Scroll", "World units a second."), &BackdropLayer::scroll, {});
    if (const Row row("Tint"); const auto edit = color_field(layer.tint))
        edit_content(ui, index, layer, edit->phase, [&](BackdropLayer& next) { next.tint = edit->color; });
    if (const auto filter = filter_row(layer.filter))
        edit_content(ui, index, layer, Phase::done, [&](BackdropLayer& next) { next.filter = *filter; });
}

}  // namespace scenery
