#include "renderer/schedule/picture_keeper.h"

#include <algorithm>
#include <bit>
#include <glm/glm.hpp>

#include "renderer/plan/layer_span.h"
#include "renderer/schedule/time_budget.h"

namespace scenery {
namespace {

/// A view of no more than this is planned whole in every frame, which keeps its counters exact.
constexpr double most_pieces_to_plan = 1500;

bool move_together(const Layer& one, const Layer& other, const ItemTree& items) {
    const auto changes = [&](const Layer& layer) {
        const auto* backdrop = std::get_if<BackdropLayer>(&layer.content);
        return (backdrop && backdrop->scroll != glm::dvec2(0)) ||
               layer.settings.animation.motion().exists() || items.siblings(layer.id).traits().changes;
    };
    return one.settings.parallax == other.settings.parallax && !changes(one) && !changes(other);
}

Workload workload_of(const DrawList& list, std::size_t first_layer, std::size_t end_layer) {
    Workload sum;
    for (std::size_t layer = first_layer; layer < list.workloads.size() && layer < end_layer; ++layer)
        sum += list.workloads[layer];
    return sum;
}

/// A list that wants from the pools all that `list` does, and is not for drawing.
DrawList wants_of(const DrawList& list) {
    DrawList wants{.quads = {.pictures = list.quads.pictures, .fills = list.quads.fills},
                   .workloads = list.workloads};
    for (const LayerDraw& layer : list.layers) {
        if (!std::holds_alternative<EdgeDraw>(layer.draw)) wants.layers.push_back(layer);
    }
    return wants;
}

bool wants_all_of(const DrawList& list, std::span<const Style> needed) {
    std::vector<Style> wanted;
    list_styles(list.quads, wanted);
    std::ranges::sort(wanted, {}, &Style::key);
    return std::ranges::all_of(needed, [&](const Style& style) {
        return std::ranges::binary_search(wanted, style.key, {}, &Style::key);
    });
}

/// Calls `visit(part, offset)` for each part of a view's `pixels` that lies in one piece in a picture of that
/// size, which wraps round. `offset` takes the part to its place there.
template <typename Visit>
void for_each_wrapped(const IntRect& pixels, glm::ivec2 scroll, glm::ivec2 size, const Visit& visit) {
    for (const glm::ivec2 wrap : IntRect{{0, 0}, size}.corners()) {
        const IntRect part = pixels.clipped(IntRect::at(wrap - scroll, size));
        if (!part.empty()) visit(part, scroll - wrap);
    }
}

}  // namespace

class PictureKeeper::ViewUpdate {
public:
    ViewUpdate(PictureKeeper& keeper, FramePlan& frame, const Document& document, const Sight& sight,
               std::size_t index, const Conditions& conditions)
        : keeper_(keeper),
          frame_(frame),
          document_(document),
          sight_(sight),
          index_(index),
          conditions_(conditions),
          identity_(identity_of(sight.view, index)),
          pixels_(viewport_of(sight.view).pixels()) {}

    void plan() {
        const auto last = keeper_.memory_.views.find(identity_);
        ViewMemory& next = keeper_.planned_.views[identity_] = {.sight = sight_, .frame = keeper_.frame_};
        next.zooms.front() = sight_.view.camera.zoom;
        if (last != keeper_.memory_.views.end()) {
            std::copy_n(last->second.zooms.begin(), next.zooms.size() - 1, next.zooms.begin() + 1);
            is_zooming_ = std::ranges::count(last->second.zooms, next.zooms.front()) == 0;
        }
        if (last == keeper_.memory_.views.end() || !last->second.may_keep ||
            conditions_.pacing == Pacing::settled || !plan_from(last->second, next))
            plan_plainly();
        if (is_surveyed_)
            next.survey = {wants_of(whole()), workload_of(whole(), 0, SIZE_MAX).pieces > most_pieces_to_plan};
    }

private:
    /// Layers that are drawn together: into a picture if they have one, and otherwise straight to the host.
    struct Slice {
        Sight sight;
        std::optional<WantedPicture> picture;
        Picture state;
        Damage damage;
        bool is_afresh = false;
        std::vector<DrawList> lists;  ///< Of each box of the damage, or of all of it if it has no picture.
    };

    [[nodiscard]] DrawList& whole() { return frame_.lists[index_]; }

    void survey() {
        if (!std::exchange(is_surveyed_, true)) whole() = conditions_.plan(sight_.view, sight_, is_zooming_);
    }

    void plan_plainly() {
        survey();
        frame_.views[index_] = {{index_}};
        frame_.pixels_drawn += pixels_.area();
    }

    /// Returns false, with nothing added to the frame, if the plain way is better.
    bool plan_from(const ViewMemory& last, ViewMemory& next) {
        // A game's camera may halt for a frame or two, and drawing all of it would then be a hitch.
        constexpr int frames_to_rest = 4;
        const bool waits = waits_for_workers(conditions_.pacing);
        const std::optional<PictureChange> step = change_between(last.sight, sight_, document_);
        next.frames_at_rest =
            step && step->damage.empty() ? std::min(last.frames_at_rest + 1, frames_to_rest) : 0;

        // Counters must not depend on the slices where frames are to repeat exactly.
        std::vector<Slice> slices = is_small(step) ? one_slice(last)
                                    : waits        ? std::vector<Slice>()
                                                   : slices_by_motion(last);
        if (std::ranges::none_of(slices, [](const Slice& slice) { return slice.picture.has_value(); }))
            return false;
        for (Slice& slice : slices) {
            if (slice.picture) find_damage(slice, next.frames_at_rest >= (waits ? 1 : frames_to_rest));
        }

        next.survey = last.survey;
        next.survey.moved_since += glm::abs(shift_);
        next.survey.is_outdated = last.survey.is_outdated || next.frames_at_rest == 0;
        // What a part is waiting for must stay wanted.
        const bool is_waiting =
            std::ranges::any_of(slices, [](const Slice& slice) { return !slice.state.unfinished.empty(); });
        const bool is_one = slices.size() == 1;
        if (waits || !last.survey.is_slow_to_plan || (is_one && slices.front().is_afresh) ||
            (is_waiting && next.survey.is_outdated) ||
            glm::any(glm::greaterThan(2 * next.survey.moved_since, pixels_.size()))) {
            survey();
        } else {
            whole() = last.survey.wants;
        }
        if (is_one && is_surveyed_ ? blends_with_host(whole()) : !plan_parts(slices)) return false;

        frame_.views[index_].is_plain = false;
        for (Slice& slice : slices) {
            // Slices are rounded apart, and their edges do not know of each other.
            frame_.patched += slice.picture && (slice.state.is_patched || !is_one) ? 1 : 0;
            add(slice);
        }
        return true;
    }

    [[nodiscard]] bool is_small(const std::optional<PictureChange>& change) const {
        return change && change->damage.area() < pixels_.area() / 2;
    }

    [[nodiscard]] std::vector<Slice> one_slice(const ViewMemory& last) {
        return {{sight_, picture_if_worth_it(sight_, last)}};
    }

    [[nodiscard]] std::vector<Slice> slices_by_motion(const ViewMemory& last) {
        std::vector<Slice> slices;
        if (last.sight.view.camera.zoom != sight_.view.camera.zoom) return slices;
        const std::size_t end_of_all = end_of_layers(sight_.view, document_.layers.size());
        for (std::size_t first = sight_.view.first_layer, end = first; first < end_of_all; first = end) {
            for (++end; end < end_of_all &&
                        move_together(document_.layers[first], document_.layers[end], document_.items);)
                ++end;
            Slice slice{sight_.of_layers(first, end)};
            if (is_worth_keeping(slice.sight.view, last) &&
                is_small(change_between(last.sight.of_layers(first, end), slice.sight, document_)))
                slice.picture = picture_if_worth_it(slice.sight, last);
            if (!slice.picture && !slices.empty() && !slices.back().picture) {
                end_at(slices.back().sight.view, end_of(slice.sight.view));
            } else {
                slices.push_back(std::move(slice));
            }
        }
        return slices;
    }

    [[nodiscard]] bool is_worth_keeping(const View& view, const ViewMemory& last) const {
        // All in bilinear fetches: a piece, and each pixel of showing a picture, with some to spare.
        constexpr double cost_of_a_piece = 300;
        const double cost_of_showing = (clears(view) ? 0.4 : 0.7) * (conditions_.is_slow_to_show ? 2.2 : 1);
        const Workload work =
            workload_of(last.survey.wants, view.first_layer, end_of_layers(view, document_.layers.size()));
        if (work.blends && !clears(view)) return false;
        return (conditions_.pixels_cost ? work.samples : 0) + work.pieces * cost_of_a_piece >
               cost_of_showing * pixels_.area();
    }

    [[nodiscard]] std::optional<WantedPicture> picture_if_worth_it(const Sight& sight,
                                                                   const ViewMemory& last) {
        const WantedPicture picture{
            picture_key(PictureKind::kept,
                        {identity_, sight.view.first_layer, sight.view.end_layer,
                         is_inside_layer(end_of(sight.view)) ? 1U : 0U, sight.view.use_depth ? 1U : 0U}),
            pixels_.size(), sight.view.use_depth, true};
        const bool fits = bytes_of(frame_.kept_pictures) + bytes_taken_ + picture.bytes() <= conditions_.room;
        if (!fits || !is_worth_keeping(sight.view, last)) return std::nullopt;
        bytes_taken_ += picture.bytes();
        return picture;
    }

    void find_damage(Slice& slice, bool rests) {
        const auto kept = keeper_.memory_.pictures.find(slice.picture->key);
        const bool is_there = kept != keeper_.memory_.pictures.end() && !(rests && kept->second.is_patched);
        std::optional<PictureChange> change =
            is_there ? change_between(kept->second.sight, slice.sight, document_) : std::nullopt;
        // Drawing any of it takes the frame's counts anew, which an edit that changes no pixel may have
        // changed.
        if (change && change->damage.empty() && waits_for_workers(conditions_.pacing) &&
            kept->second.sight.revision != sight_.revision)
            change->damage.add({{0, 0}, {1, 1}}, pixels_);
        const bool patches = change && !change->damage.empty();
        slice.state = {slice.sight};
        for (const IntRect& box : change ? kept->second.unfinished.boxes() : std::vector<IntRect>())
            (conditions_.has_news ? change->damage : slice.state.unfinished)
                .add(box.moved(change->shift), pixels_);

        slice.is_afresh = !is_small(change);
        if (slice.is_afresh) {
            slice.state.unfinished = {};
            return slice.damage.add(pixels_, pixels_);
        }
        slice.damage = std::move(change->damage);
        slice.state.scroll = (kept->second.scroll - change->shift + pixels_.size()) % pixels_.size();
        slice.state.is_patched = kept->second.is_patched || patches;
        shift_ = change->shift;
    }

    /// Returns false if they need a style that the whole view does not, as one behind another slice may, or
    /// if a picture would have to blend with what is behind it.
    bool plan_parts(std::vector<Slice>& slices) {
        std::vector<Style> needed;
        for (Slice& slice : slices) {
            if (!slice.picture) slice.lists.push_back(conditions_.plan(slice.sight.view, sight_, false));
            for (const IntRect& box : slice.damage.boxes())
                slice.lists.push_back(conditions_.plan(view_of_part(slice.sight.view, box), sight_, false));
            if (slice.picture && std::ranges::any_of(slice.lists, blends_with_host)) return false;
            for (const DrawList& list : slice.lists) list_styles(list.quads, needed);
        }
        if (!wants_all_of(whole(), needed)) survey();
        return wants_all_of(whole(), needed);
    }

    void add(Slice& slice) {
        if (!slice.picture) {
            frame_.pixels_drawn += pixels_.area();
            return frame_.views[index_].lists.push_back(add(std::move(slice.lists.front())));
        }
        const std::vector<IntRect>& boxes = slice.damage.boxes();
        for (std::size_t box = 0; box < boxes.size(); ++box) {
            // The whole view's list serves for any part of it, and then gives the frame's counts as well.
            const bool has_own = !slice.lists.empty();
            const std::size_t list = has_own ? add(std::move(slice.lists[box])) : index_;
            const glm::ivec2 corner = has_own ? boxes[box].min : glm::ivec2(0);
            if (!frame_.lists[list].clear) frame_.lists[list].clear = Color{0, 0, 0, 0};
            for_each_wrapped(boxes[box], slice.state.scroll, pixels_.size(),
                             [&](const IntRect& part, glm::ivec2 offset) {
                                 frame_.paintings.push_back(
                                     {list, slice.picture->key, corner + offset, part.moved(-corner)});
                             });
        }

        PicturesDraw draw{.filter = Filter::nearest, .replaces = clears(slice.sight.view)};
        for_each_wrapped(pixels_, slice.state.scroll, pixels_.size(),
                         [&](const IntRect& part, glm::ivec2 offset) {
                             draw.parts.push_back({slice.picture->key, part, {offset}});
                         });
        frame_.views[index_].lists.push_back(add({.size = pixels_.size(),
                                                  .origin = {sight_.view.target_x, sight_.view.target_y},
                                                  .layers = {{0, std::move(draw)}}}));
        frame_.kept_pictures.push_back(*slice.picture);
        frame_.pixels_drawn += slice.damage.area();

        keeper_.reuses_pixels_ = keeper_.reuses_pixels_ || !slice.is_afresh;
        slice.state.drawn = std::move(slice.damage);
        keeper_.planned_.pictures[slice.picture->key] = std::move(slice.state);
    }

    std::size_t add(DrawList list) {
        frame_.lists.push_back(std::move(list));
        return frame_.lists.size() - 1;
    }

    PictureKeeper& keeper_;
    FramePlan& frame_;
    const Document& document_;
    const Sight& sight_;
    std::size_t index_;
    const Conditions& conditions_;
    std::uint64_t identity_;
    IntRect pixels_;
    bool is_surveyed_ = false;
    bool is_zooming_ = false;
    std::size_t bytes_taken_ = 0;
    glm::ivec2 shift_{0};  ///< Of the frontmost picture that is kept.
};

FramePlan PictureKeeper::plan_frame(const Document& document, std::span<const Sight> sights,
                                    const Conditions& conditions) {
    std::erase_if(memory_.pictures, [&](const auto& entry) { return !conditions.holds(entry.first); });
    planned_ = {};
    reuses_pixels_ = false;
    FramePlan frame{std::vector<DrawList>(sights.size()), std::vector<FramePlan::Shown>(sights.size())};
    for (std::size_t index = 0; index < sights.size(); ++index)
        ViewUpdate(*this, frame, document, sights[index], index, conditions).plan();
    return frame;
}

bool PictureKeeper::finish_frame(Outcome outcome) {
    // A game may prepare its views one by one.
    constexpr std::uint64_t frames_remembered = 8;
    for (auto& [identity, view] : planned_.views) {
        view.may_keep = outcome != Outcome::contested;
        memory_.views[identity] = std::move(view);
    }
    bool is_up_to_date = true;
    for (auto& [key, picture] : planned_.pictures) {
        is_up_to_date = is_up_to_date && picture.unfinished.empty();
        for (const IntRect& box :
             outcome == Outcome::complete ? std::vector<IntRect>() : picture.drawn.boxes())
            picture.unfinished.add(box, viewport_of(picture.sight.view).pixels());
        memory_.pictures[key] = std::move(picture);
    }
    planned_ = {};
    std::erase_if(memory_.views,
                  [&](const auto& entry) { return entry.second.frame + frames_remembered < frame_; });
    ++frame_;
    if (outcome == Outcome::contested) memory_.pictures.clear();
    return is_up_to_date && (outcome != Outcome::contested || !reuses_pixels_);
}

std::uint64_t PictureKeeper::identity_of(const View& view, std::size_t index) {
    std::uint64_t hash = hash_combine(0, index);
    for (const glm::ivec2 pair : {viewport_of(view).size, glm::ivec2(view.target_x, view.target_y)})
        hash = hash_combine(hash, std::bit_cast<std::uint64_t>(pair));
    return hash_combine(hash_combine(hash, view.first_layer), view.end_layer);
}

}  // namespace scenery
