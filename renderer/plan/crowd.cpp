#include "renderer/plan/crowd.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/glm.hpp>

#include "cache/hash.h"
#include "renderer/scene/parts.h"

namespace scenery {
namespace {

/// What a parent passes to the children that are sampled.
struct SampleShare {
    Transform frame;
    double weight = 1;
    std::size_t samples = 1;
};

struct CrowdSampler {
    const ItemTree& items;
    std::vector<Crowd::Sample>& samples;

    /// Calls `take(position, share)` for some of `count` siblings.
    template <typename Take>
    static void pick(std::size_t count, const SampleShare& parent, const Take& take) {
        const std::size_t picks = std::min(count, parent.samples);
        if (picks == 0) return;
        const SampleShare share{parent.frame,
                                parent.weight * static_cast<double>(count) / static_cast<double>(picks),
                                std::max<std::size_t>(parent.samples / picks, 1)};
        // Among a round number of them, so that one more on top seldom changes the picks.
        const auto range =
            static_cast<double>(count - count % std::max<std::size_t>(std::bit_floor(count) / 16, 1));
        for (std::size_t pick = 0; pick < picks; ++pick) {
            // One from each stretch, anywhere in it, so as to fall in step with no pattern.
            const double within = static_cast<double>(hash_combine(hash_combine(1, pick), 1) % 4096) / 4096;
            const double along = (static_cast<double>(pick) + within) / static_cast<double>(picks);
            take(picks == count ? pick : static_cast<std::size_t>(along * range), share);
        }
    }

    void take_children(Parent parent, const SampleShare& share) const {
        pick(items.child_count(parent), share, [&](std::size_t position, const SampleShare& own) {
            const ItemId child = items.children(parent, position, 1).front();
            const Item& item = items[child];
            const Footprint& footprint = items.footprint(child.index);
            if (!item.is_group()) return take(item, footprint, item.parts(), own);
            if (footprint.form != Footprint::Form::nothing) take_children(child, inside(item, own));
        });
    }

    void take(const Item& item, const Footprint& footprint, const Parts* parts,
              const SampleShare& share) const {
        constexpr double effort_of_a_shape = 4;
        if (footprint.form == Footprint::Form::nothing) return;
        if (parts && parts->count > most_parts_of_a_prop) {
            return pick(parts->list.size(), inside(item, share),
                        [&](std::size_t slot, const SampleShare& own) {
                            take(parts->list[slot]->item, parts->footprints[slot],
                                 parts->list[slot]->inside.get(), own);
                        });
        }
        const double count = parts ? std::max(static_cast<double>(parts->count), 1.0) : 1;
        samples.push_back({share.frame(footprint.bounds), count,
                           footprint.form == Footprint::Form::plain ? 1 : count * effort_of_a_shape,
                           share.weight});
    }

    [[nodiscard]] static SampleShare inside(const Item& item, SampleShare share) {
        share.frame = share.frame * item.pose_at(0).placement.transform();
        return share;
    }
};

/// The value that `share` of the items do not exceed.
template <typename Value>
double quantile(std::vector<Crowd::Sample> samples, double share, const Value& value_of) {
    std::ranges::sort(samples, {}, value_of);
    double left = 0;
    for (const Crowd::Sample& sample : samples) left += share * sample.weight * sample.parts;
    for (const Crowd::Sample& sample : samples) {
        left -= sample.weight * sample.parts;
        if (left <= 0) return value_of(sample);
    }
    return value_of(samples.back());
}

double longer_side_of(const Crowd::Sample& sample) {
    return std::max(sample.bounds.size().x, sample.bounds.size().y);
}

}  // namespace

std::optional<Crowd> Crowd::of(const ItemTree& items, LayerId layer) {
    constexpr std::size_t fewest_items = 4096;
    constexpr std::size_t sample_size = 96;
    if (items.size() + items.part_count() < fewest_items) return std::nullopt;

    Crowd crowd;
    CrowdSampler{items, crowd.samples_}.take_children(layer, {.samples = sample_size});
    for (const Sample& sample : crowd.samples_) {
        crowd.count_ += sample.weight * sample.parts;
        crowd.effort_ += sample.weight * sample.effort;
    }
    if (std::round(crowd.count_) < fewest_items) return std::nullopt;

    crowd.typical_side_ = quantile(crowd.samples_, 0.5, [](const Sample& sample) {
        return std::sqrt(sample.bounds.area() / sample.parts);
    });
    for (const int axis : {0, 1}) {
        const auto place = [&](const Sample& sample) { return sample.bounds.center()[axis]; };
        const double most_of_them =
            quantile(crowd.samples_, 0.9, place) - quantile(crowd.samples_, 0.1, place);
        crowd.area_ *= std::max({most_of_them / 0.8, crowd.typical_side_, 1e-6});
    }
    std::ranges::stable_sort(crowd.samples_, std::greater(), longer_side_of);
    return crowd;
}

bool Crowd::is_blur_at(double zoom) const {
    constexpr double largest_speck = 14;
    constexpr double most_pixels_an_item = 256;
    return typical_side_ * zoom < largest_speck && area_ * zoom * zoom < count_ * most_pixels_an_item;
}

double Crowd::least_side_for(double area, double effort) const {
    // The largest are kept at a higher price, as without them there may be nothing to see.
    constexpr double worth_of_the_largest = 5;
    const double largest = longer_side_of(samples_.front()) * 0.999;
    double spent = 0;
    for (const Sample& sample : samples_) {
        spent += effort_in(area) * sample.weight * sample.effort / effort_;
        const double side = longer_side_of(sample);
        if (side >= largest && spent > worth_of_the_largest * effort) return side * 1.001;
        if (side < largest && spent > effort) return std::min(side * 1.001, largest);
    }
    return 0;
}

}  // namespace scenery
