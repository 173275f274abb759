#include "renderer/formats/finish_expansion.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "cache/hash.h"
#include "materials/color.h"
#include "renderer/formats/items.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/prefab_art.h"

namespace scenery {
namespace {

template <typename... Numbers>
std::uint64_t hash_numbers(std::uint64_t hash, Numbers... numbers) {
    ((hash = hash_combine(hash, std::bit_cast<std::uint64_t>(static_cast<double>(numbers)))), ...);
    return hash;
}

/// At the bake's density, as far as that makes a texture of a sane size.
glm::ivec2 texels_for(glm::dvec2 period) {
    constexpr double most_texels = 2048 * 2048;
    constexpr double longest_side = 4096;
    constexpr double shortest_side = 8;
    const double density = std::min<double>(bake_density, std::sqrt(most_texels / (period.x * period.y)));
    return glm::clamp(glm::round(period * density), shortest_side, longest_side);
}

/// Hashes all that changes the picture of some parts, and no name. Notes the finishes that they use.
class PictureHasher {
public:
    explicit PictureHasher(std::function<std::optional<Finish>(const std::string&)> find)
        : find_(std::move(find)) {}

    std::uint64_t hash(const Parts& parts) {
        if (const auto known = known_.find(&parts); known != known_.end()) return known->second;
        std::uint64_t all = 0;
        for (const PartRef& part : parts.list) {
            const Item& item = part->item;
            const auto [placement, opacity, color] = item.pose_at(0);
            const auto& [position, rotation, scale, skew] = placement;
            all = hash_numbers(all, position.x, position.y, rotation, scale.x, scale.y, skew, opacity,
                               std::bit_cast<std::uint32_t>(color), item.blend, item.visible);
            if (part->inside) all = hash_combine(all, hash(*part->inside));
            if (item.paint()) all = hash_combine(all, hash(*item.paint()));
            if (item.image()) all = hash_combine(all, hash(*item.image()));
            if (const GroupItem* group = item.group())
                all = hash_numbers(hash_combine(all, group->clip->hash()), group->clips(), group->clip_rule,
                                   group->isolate);
        }
        return known_[&parts] = all;
    }

    std::map<std::string, std::optional<Finish>> finishes;

private:
    /// By what the writer says of it, so that no key can be missed.
    std::uint64_t hash(SurfaceItem surface) {
        std::uint64_t all = surface.shaping->path ? surface.shaping->path->hash() : 0;
        if (surface.shaping->path) surface.shaping.edit().path.reset();
        for_each_finish_name(surface, [&](std::string& name) {
            if (!finishes.contains(name)) finishes[name] = find_(name);
            const Finish finish = finishes[name].value_or(Finish{});
            all = hash_numbers(hash_combine(all, finish.content_hash()), finish.period.x, finish.period.y,
                               finish.image() ? finish.image()->filter : Filter::linear);
            name = "paint";
        });
        JsonWriter out;
        write_item_keys({.content = std::move(surface)}, false, out.begin_object(), context_);
        for (const char letter : out.end().take())
            all = hash_combine(all, static_cast<unsigned char>(letter));
        return all;
    }

    static std::uint64_t hash(const ImageItem& image) {
        const IntRect source = image.source();
        return hash_numbers(hash_combine(image.image->hash, image.erased->hash()), source.min.x, source.min.y,
                            source.max.x, source.max.y, image.extent().x, image.extent().y,
                            std::bit_cast<std::uint32_t>(image.tint), image.filter);
    }

    std::function<std::optional<Finish>(const std::string&)> find_;
    std::map<const Parts*, std::uint64_t> known_;
    WriteContext context_{{}};
};

/// Adds up what one period takes to draw, and guesses its colour, from the bounds of the parts.
struct PeriodSurvey {
    const std::map<std::string, std::optional<Finish>>& finishes;
    glm::dvec2 period;
    double copies = 0;
    double coats = 0;     ///< How often each point is painted.
    glm::dvec4 color{0};  ///< Premultiplied, from 0 to 255.

    void add(const Parts& parts, const Transform& frame, double opacity, Color shade = white) {
        for (const PartRef& part : parts.list) {
            const std::optional<Rect> bounds = part->item.visible ? part->bounds() : std::nullopt;
            const Pose pose = part->item.pose_at(0);
            const Transform own = frame * pose.placement.transform();
            if (!bounds || own.is_degenerate()) continue;
            const double own_opacity = opacity * pose.opacity;
            const Color own_shade = multiplied(shade, pose.color);
            if (part->inside) {
                add(*part->inside, own, own_opacity, own_shade);
                continue;
            }
            const glm::dvec2 periods = own(*bounds).size() / period;
            copies += (periods.x + 1) * (periods.y + 1);
            coats += periods.x * periods.y;
            const SurfaceItem* surface = part->item.paint();
            if (surface) add_finishes_of(*surface, periods.x * periods.y);
            const double filled = surface && !surface->is_rectangle() ? 0.6 : 1;
            lay(multiplied(color_of(part->item), own_shade),
                std::min(periods.x * periods.y * filled, 1.0) * own_opacity);
        }
    }

    /// Those made of prefabs are drawn item by item too.
    void add_finishes_of(const SurfaceItem& surface, double area) {
        for_each_finish_name(surface, [&](const std::string& name) {
            const PrefabArtRef inner = finishes.at(name).value_or(Finish{}).prefab();
            if (!inner) return;
            copies += inner->copies;
            coats += area * inner->coats;
        });
    }

    [[nodiscard]] Color color_of(const Item& item) const {
        if (const ImageItem* image = item.image()) return multiplied(image->image->mean, image->tint);
        const SurfaceItem& surface = *item.paint();
        const std::vector<TrimBand>& trims = surface.shaping->trims;
        const auto tinted = [&](const std::string& name, std::optional<Color> tint) {
            const Finish finish = finishes.at(name).value_or(Finish{});
            return multiplied(finish.mean(), tint.value_or(finish.default_tint));
        };
        if (surface.finish.empty())
            return trims.empty() ? Color{0, 0, 0, 0}
                                 : faded(tinted(trims.back().finish, trims.back().tint), 0.3);
        if (const auto& gradient = surface.shaping->gradient; gradient && surface.finish == "paint")
            return gradient->stops[gradient->stops.size() / 2].color;
        return tinted(surface.finish, surface.tint);
    }

    void lay(Color coat, double share) {
        color = glm::mix(color, glm::dvec4(coat.r, coat.g, coat.b, 255), share * coat.a / 255);
    }

    [[nodiscard]] Color mean() const {
        if (color.a == 0) return with_alpha(white, 0);
        const glm::vec<4, std::uint8_t> levels(
            glm::round(glm::dvec4(glm::dvec3(color) * 255.0 / color.a, color.a)));
        return {levels.r, levels.g, levels.b, levels.a};
    }
};

class FinishExpander {
public:
    FinishExpander(Document& document, Expander& expander) : document_(document), expander_(expander) {}

    void expand(OwnFinish& entry) {
        if (entry.image || done_.contains(&entry)) return;
        if (const auto again = std::ranges::find(expanding_, &entry); again != expanding_.end()) {
            refuse(**again, cycle_through({again, expanding_.end()}));
            return;
        }
        expanding_.push_back(&entry);
        const auto art = std::make_shared<PrefabArt>();
        fill_in(*art, entry);
        expanding_.pop_back();
        if (entry.art && entry.art->hash == art->hash) art->opacity = entry.art->opacity.load();
        entry.art = art;
        done_.insert(&entry);
    }

    std::vector<Diagnostic> refusals;

private:
    [[nodiscard]] static std::string cycle_through(std::span<const OwnFinish* const> finishes) {
        std::string chain;
        for (const OwnFinish* each : finishes)
            chain += fmt::format("{} is made of the prefab {}, which uses ", quoted_briefly(each->name),
                                 quoted_briefly(each->prefab));
        return fmt::format("a finish cannot be part of itself, and this is a cycle: {}{}", chain,
                           quoted_briefly(finishes.front()->name));
    }

    void refuse(const OwnFinish& entry, std::string message) {
        refusals.push_back(
            {.location = fmt::format("/finishes/{}/prefab", entry.name), .message = std::move(message)});
    }

    void fill_in(PrefabArt& art, const OwnFinish& entry) {
        if (entry.period) art.period = *entry.period;
        if (!has_prefab(document_, entry.prefab)) refuse(entry, no_such_prefab(document_, entry.prefab));
        if (expanding_.size() > max_finish_depth) refuse(entry, too_deep());
        if (!refusals.empty()) return;
        const PartsRef parts = expander_.parts_of(entry.prefab);
        if (parts->is_marker) return;
        if (const std::optional<glm::dvec2> size =
                entry.period ? std::nullopt : size_of(entry.prefab, *parts))
            art.period = glm::clamp(*size, min_scale, max_coordinate);
        art.texels = texels_for(art.period);

        Document home;
        PictureHasher hasher([&](const std::string& name) {
            if (const OwnFinish* used = find_entry(name)) home.settings.finishes.push_back(*used);
            return resolve_finish(name, home.settings.finishes);
        });
        art.hash = hash_numbers(hasher.hash(*parts), art.period.x, art.period.y);
        for (const OwnFinish& used : home.settings.finishes)
            art.depth = std::max(art.depth, used.art ? used.art->depth + 1 : 1);
        if (art.depth > max_finish_depth) refuse(entry, too_deep());
        if (!refusals.empty()) return;

        PeriodSurvey survey{hasher.finishes, art.period};
        survey.add(*parts, {}, 1);
        constexpr double most_texels_painted = 1 << 30;
        if (survey.copies > max_wrapped_items ||
            survey.coats * art.texels.x * art.texels.y > most_texels_painted) {
            art.problem = fmt::format(
                "the prefab {} is too large to wrap round a period of {:g} x {:g}; give the finish {} a "
                "longer period",
                quoted_briefly(entry.prefab), art.period.x, art.period.y, quoted_briefly(entry.name));
            return;
        }
        art.parts = parts;
        art.home = std::make_shared<const Document>(std::move(home));
        art.copies = survey.copies;
        art.coats = survey.coats;
        art.mean = survey.mean();
    }

    [[nodiscard]] std::optional<glm::dvec2> size_of(std::string_view prefab, const Parts& parts) const {
        if (const LinkedPrefab* link = find_link(document_, prefab); link && link->content->page)
            return link->content->page;
        const std::optional<Rect> bounds = tight_bounds(parts, {});
        return bounds ? std::optional(bounds->size()) : std::nullopt;
    }

    [[nodiscard]] static std::string too_deep() {
        return fmt::format("finishes are made of each other deeper than the limit of {} levels",
                           max_finish_depth);
    }

    /// With its art up to date. Null for a built-in finish.
    const OwnFinish* find_entry(const std::string& name) {
        std::vector<OwnFinish>& own = document_.settings.finishes;
        if (const std::optional<std::size_t> index = find_own_finish(name, own)) {
            expand(own[*index]);
            return &own[*index];
        }
        return find_linked_finish(document_, name);
    }

    Document& document_;
    Expander& expander_;
    std::vector<const OwnFinish*> expanding_;  ///< Outermost first.
    std::set<const OwnFinish*> done_;
};

}  // namespace

std::vector<Diagnostic> expand_finishes(Document& document, Expander& expander) {
    FinishExpander finishes(document, expander);
    for (OwnFinish& entry : document.settings.finishes) finishes.expand(entry);
    return std::move(finishes.refusals);
}

}  // namespace scenery
