#include "renderer/formats/svg/clipping.h"

#include "renderer/formats/svg/structure.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/limits.h"

namespace scenery::svg {
namespace {

/// What a point of an outline costs in a boolean. See limits.h.
constexpr std::size_t boolean_work = 64;

class Clipper {
public:
    Clipper(Reading& reading, const Element& element, const Setting& setting, ItemBranch& branch)
        : reading_(reading),
          element_(element),
          setting_(setting),
          branch_(branch),
          box_(shape_bounds(branch).value_or(Rect{})) {}

    void apply_clip_path(std::string_view value) {
        const std::optional<std::string_view> url = parse_url(value);
        if (!url && value.find('(') != std::string_view::npos)
            reading_.omissions.note(element_, "clips that are CSS shapes");
        const Element* path = url ? reading_.follow(*url, element_) : nullptr;
        if (!path || path->name != "clipPath") return;
        const Reading::Visit visit(reading_, *path);
        const Setting inner{
            .style = reading_.style_in_place(*path), .viewport = setting_.viewport, .is_clip = true};
        const bool by_box = (*path)["clipPathUnits"] == "objectBoundingBox";
        const ItemBranch content = group_of(children_of(reading_, *path, inner));
        clip(branch_, silhouette(content, inner.style.transform * (by_box ? onto(box_) : Transform{})));
        apply_clip_path(inner.style.clip_path);
    }

    /// The nearest that a clip comes to it: what is light in it shows, and what is dark does not.
    void apply_mask(const Element& mask) {
        if (mask.name != "mask" || reading_.is_open(mask)) return;
        const Reading::Visit visit(reading_, mask);
        const Setting inner{reading_.style_in_place(mask), setting_.viewport, setting_.scale};
        const Transform frame = mask["maskContentUnits"] == "objectBoundingBox" ? onto(box_) : Transform{};
        reading_.omissions.note(element_, "masks, which only clip");
        FilledOutline shape;
        for (const ItemBranch& part : children_of(reading_, mask, inner)) {
            const SurfaceItem* paint = part.item.paint();
            const bool is_dark = !inner.style.masks_by_alpha && paint && paint->tint &&
                                 !paint->shaping->gradient &&
                                 paint->tint->r + paint->tint->g + paint->tint->b < 64;
            const FilledOutline own = silhouette(part, frame);
            shape = shape.outline.empty() && !is_dark
                        ? own
                        : combine(shape, own, is_dark ? BooleanOp::subtract : BooleanOp::unite);
        }
        clip(branch_, shape);
    }

private:
    template <typename Boolean>
    Outline attempt(std::size_t points, const Boolean& boolean) {
        reading_.spend(points * boolean_work, element_);
        try {
            return boolean();
        } catch (const Error& error) {
            reading_.tree.fail(element_, "its clip is too intricate: " + error.diagnostic().message);
        }
    }

    FilledOutline combine(const FilledOutline& first, const FilledOutline& second, BooleanOp op) {
        return {attempt(first.outline.node_count() + second.outline.node_count(),
                        [&] { return combined(first, second, op); })};
    }

    /// Empty if it is past the limits.
    static FilledOutline through(const Transform& frame, const Outline& outline, FillRule rule) {
        if (frame.is_degenerate()) return {};
        const Outline moved = outline.transformed(frame);
        return moved.reach() <= max_coordinate ? FilledOutline{moved, rule} : FilledOutline{};
    }

    FilledOutline silhouette(const ItemBranch& branch, const Transform& frame) {
        const Item& item = branch.item;
        const Transform own = frame * item.placement.transform();
        if (!item.visible) return {};
        if (item.image()) return through(own, rectangle_outline(item.image()->rect()), FillRule::nonzero);
        if (const SurfaceItem* paint = item.paint())
            return through(own, paint->outline(), paint->shaping->fill_rule);
        FilledOutline shape =
            branch.items.size() == 1 ? silhouette(branch.items.front(), own) : union_of(branch.items, own);
        const GroupItem& group = *item.group();
        return group.clips()
                   ? combine(shape, through(own, *group.clip, group.clip_rule), BooleanOp::intersect)
                   : shape;
    }

    FilledOutline union_of(const Branches& branches, const Transform& frame) {
        std::vector<Outline> parts;
        std::size_t points = 0;
        for (const ItemBranch& branch : branches) {
            const FilledOutline part = silhouette(branch, frame);
            parts.push_back(part.rule == FillRule::nonzero ? part.outline
                                                           : combine(part, {}, BooleanOp::unite).outline);
            points += part.outline.node_count();
        }
        return {attempt(points, [&] { return united(parts); })};
    }

    Reading& reading_;
    const Element& element_;
    const Setting& setting_;
    ItemBranch& branch_;
    Rect box_;
};

}  // namespace

void apply_clips(Reading& reading, const Element& element, const Setting& setting, ItemBranch& branch) {
    const Element* mask = setting.is_clip ? nullptr : reading.follow(setting.style.mask, element);
    if (!mask && setting.style.clip_path.empty()) return;
    Clipper clipper(reading, element, setting, branch);
    clipper.apply_clip_path(setting.style.clip_path);
    if (mask) clipper.apply_mask(*mask);
}

}  // namespace scenery::svg
