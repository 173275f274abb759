#include "renderer/formats/overriding.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/booleans.h"
#include "renderer/operations/erase.h"

namespace scenery {
namespace {

/// `erased`, with what `eraser` covers of `bounds`.
Outline erased_further(const Outline& erased, const Outline& eraser, const Rect& bounds) {
    const Outline near = combined({eraser}, {rectangle_outline(bounds.grown(1))}, BooleanOp::intersect);
    return combined({erased}, {near}, BooleanOp::unite);
}

Erased erase_parts(const Parts& parts, const Outline& eraser, Overrides& overrides);

Erased erase_part(const Part& part, const Outline& eraser, Overrides& overrides) {
    const Item& item = part.item;
    if (const GroupItem* group = item.group())
        return group->may_show(eraser.bounds()) ? erase_parts(*part.inside, eraser, overrides)
                                                : Erased::missed;
    Override& change = override_at(overrides, {&item.id, 1});
    if (item.instance()) return erase_parts(*part.inside, eraser, change.inner);
    Item cut = item;
    const Erased erased = erase_from(cut, eraser);
    if (erased == Erased::partly) add_difference(item, cut, change);
    if (erased != Erased::wholly) return erased;
    change = {item.id, {{"visible", "false"}}};
    // Hidden with a body of its own, it would be a barrier.
    if (item.notes->body) change.set("body", R"("none")");
    return erased;
}

Erased erase_parts(const Parts& parts, const Outline& eraser, Overrides& overrides) {
    auto left = std::ranges::count_if(
        parts.footprints, [](const Footprint& each) { return each.form != Footprint::Form::nothing; });
    bool touched = false;
    for (const Siblings::Slot slot : parts.overlapping(eraser.bounds())) {
        const Part& part = *parts.list[slot];
        const Transform frame = part.item.pose_at(0).placement.transform();
        if (part.item.locked || frame.is_degenerate()) continue;
        const Erased erased = erase_part(part, untangled_in(frame.inverse(), eraser), overrides);
        touched = touched || erased != Erased::missed;
        if (erased == Erased::wholly) --left;
    }
    if (!touched) return Erased::missed;
    return left == 0 ? Erased::wholly : Erased::partly;
}

struct ContentEraser {
    const Outline& eraser;

    Erased operator()(GroupItem& /*group*/) const { return Erased::missed; }

    Erased operator()(SurfaceItem& surface) const {
        std::optional<Outline> rest = outline_without(surface, eraser);
        if (!rest) return Erased::missed;
        if (rest->empty()) return Erased::wholly;
        surface.set_path(std::move(*rest));
        return Erased::partly;
    }

    Erased operator()(ImageItem& image) const {
        const Outline shown =
            combined({rectangle_outline(image.rect())}, {*image.erased}, BooleanOp::subtract);
        if (combined({shown}, {eraser}, BooleanOp::intersect).empty()) return Erased::missed;
        if (combined({shown}, {eraser}, BooleanOp::subtract).empty()) return Erased::wholly;
        image.erased = Shared(erased_further(*image.erased, eraser, image.rect()));
        return Erased::partly;
    }

    Erased operator()(TextItem& text) const {
        Lettering lettering = *text.lettering;
        lettering.erased = erased_further(lettering.erased, eraser, text.face.rect());
        TextItem cut = text;
        cut.set_lettering(std::move(lettering));
        if (cut.face == text.face) return Erased::missed;
        text = std::move(cut);
        return text.face.outline().empty() ? Erased::wholly : Erased::partly;
    }

    Erased operator()(InstanceItem& instance) const {
        Overrides overrides = *instance.overrides;
        const Erased erased = erase_parts(*instance.parts, eraser, overrides);
        prune(overrides);
        if (erased == Erased::partly) instance.overrides = Shared(std::move(overrides));
        return erased;
    }
};

}  // namespace

Erased erase_from(Item& item, const Outline& eraser) {
    return std::visit(ContentEraser{eraser}, item.content);
}

}  // namespace scenery
