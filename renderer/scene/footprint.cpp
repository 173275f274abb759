#include "renderer/scene/footprint.h"

#include <mutex>
#include <unordered_map>
#include <vector>

namespace scenery {
namespace {

/// One numbering for the process, since the parts of a prefab go from one document to another.
class FinishNumbers {
public:
    [[nodiscard]] static FinishNumbers& all() {
        static FinishNumbers numbers;
        return numbers;
    }

    [[nodiscard]] std::uint32_t number_of(const std::string& name) {
        const std::scoped_lock lock(mutex_);
        const auto [known, is_new] = numbers_.try_emplace(name, static_cast<std::uint32_t>(names_.size()));
        if (is_new) names_.push_back(name);
        return known->second;
    }

    [[nodiscard]] std::string name_of(std::uint32_t number) {
        const std::scoped_lock lock(mutex_);
        return names_[number];
    }

private:
    std::mutex mutex_;
    std::vector<std::string> names_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
};

bool is_plain(const Item& item, const SurfaceItem& surface) {
    return item.placement.only_moves() && item.opacity == 1 && item.color == white && !surface.draft &&
           !surface.finish.empty() && surface.shaping.is_default() &&
           surface.motif_origin_offset == glm::dvec2(0) && surface.cut_offset == glm::dvec2(0);
}

}  // namespace

Footprint footprint_of(const Item& item, const std::optional<Rect>& own, DrawOrder order,
                       Footprint::Traits inside) {
    if (!own || !item.visible) return {.order = order};
    const bool is_keyed = item.is_keyed();
    const bool isolates = item.is_group() && item.group()->keeps_blends_in();
    Footprint footprint{
        .bounds = is_keyed ? item.animation->sweep(*own, item.placement) : item.placement.transform()(*own),
        .order = order,
        .traits = {is_keyed || inside.changes, item.blend != Blend::normal || (inside.blends && !isolates)},
        .form = Footprint::Form::other};
    if (const SurfaceItem* surface = item.paint()) {
        footprint.finish = FinishNumbers::all().number_of(surface->finish) & 0xffffffU;
        footprint.tint = surface->tint;
        footprint.kind = surface->kind;
        if (footprint.traits == Footprint::Traits{} && is_plain(item, *surface))
            footprint.form = Footprint::Form::plain;
    }
    return footprint;
}

std::string finish_name(const Footprint& footprint) {
    return FinishNumbers::all().name_of(footprint.finish);
}

}  // namespace scenery
