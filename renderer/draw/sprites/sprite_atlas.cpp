#include "renderer/draw/sprites/sprite_atlas.h"

#include <algorithm>
#include <glm/common.hpp>
#include <ranges>
#include <set>

#include "renderer/base/assertion.h"
#include "renderer/draw/sprites/picture_copies.h"
#include "renderer/formats/files.h"

namespace scenery {
namespace {

/// Returns whether any was longer.
bool shorten_sizes(SpritePicture& picture, int longest) {
    const std::vector<glm::ivec2> before = std::exchange(picture.sampled_sizes, {});
    for (const glm::ivec2 size : before) picture.sample_at(glm::min(size, longest));
    return picture.sampled_sizes != before;
}

}  // namespace

bool SpriteAtlas::Picture::has(glm::ivec2 size) const {
    return std::ranges::find(copies, size, &Copy::size) != copies.end();
}

bool SpriteAtlas::Picture::is_ready(glm::ivec2 size) const {
    const auto copy = std::ranges::find(copies, size, &Copy::size);
    return copy != copies.end() && copy->ready;
}

bool SpriteAtlas::has_room_for(std::span<const DrawList> lists, AtlasLimits limits) const {
    return can_hold(demand_of(lists), limits);
}

void SpriteAtlas::arrange(std::span<const DrawList> lists, AtlasLimits limits,
                          std::vector<Diagnostic>& diagnostics) {
    ++frame_;
    wanted_ = demand_of(lists);
    fit_demand(limits, diagnostics);
    if (add_wanted_copies() && bytes() <= limits.bytes) return;
    for (const Spares spares :
         {Spares::all, Spares::of_wanted_pictures, Spares::near_sampled_sizes, Spares::none}) {
        if (repack(spares, limits)) return;
    }
    SCENERY_ASSERT(false && "a demand that fits can be packed");
}

void SpriteAtlas::load(TimeBudget& time, std::vector<Diagnostic>& diagnostics) {
    const auto fail_all = [&](const std::string& cause) {
        texture_.release();
        shelves_ = {};
        for (Picture& picture : pictures_ | std::views::values) picture.copies.clear();
        for (const SpritePicture& wanted : wanted_ | std::views::values) {
            if (frame_ >= pictures_[wanted.key].retry_frame) fail(wanted, cause, diagnostics);
        }
    };
    try {
        if (const auto moves = std::exchange(moves_, std::nullopt)) texture_.remake(shelves_.size(), *moves);
        while ((orders_.started() || start_orders()) && time.grant_result(orders_)) {
            const std::vector<Order> orders = *orders_.take(true);
            for (const Order& order : orders) take(order, diagnostics);
        }
    } catch (const Error& error) {
        fail_all(error.diagnostic().message);
    } catch (const std::bad_alloc&) {
        fail_all("out of memory");
    }
}

void SpriteAtlas::evict_all() {
    stats_.evictions += pictures_.size();
    release();
}

void SpriteAtlas::release() {
    orders_.abandon();
    texture_.release();
    shelves_ = {};
    pictures_.clear();
    wanted_.clear();
    stats_.refused = 0;
}

std::optional<IntRect> SpriteAtlas::find(const SpritePicture& picture, glm::ivec2 size) const {
    const auto held = pictures_.find(picture.key);
    if (held == pictures_.end()) return std::nullopt;
    std::optional<IntRect> nearest;
    const auto misfit = [&](glm::ivec2 other) {
        return std::abs(other.x - size.x) + std::abs(other.y - size.y);
    };
    for (const Copy& copy : held->second.copies) {
        if (copy.ready && (!nearest || misfit(copy.size) < misfit(nearest->size())))
            nearest = IntRect::at(*copy.corner, copy.size);
    }
    return nearest;
}

Progress SpriteAtlas::progress() const {
    if (orders_.started()) return Progress::working;
    const auto missing = [&](const SpritePicture& wanted) { return is_missing(wanted); };
    return std::ranges::any_of(wanted_ | std::views::values, missing) ? Progress::retrying
                                                                      : Progress::settled;
}

SpriteAtlas::Demand SpriteAtlas::demand_of(std::span<const DrawList> lists) {
    Demand demand;
    for (const DrawList& list : lists) {
        for_each_nested(list.quads, [&](const QuadList& quads) {
            for (const SpritePicture& picture : quads.pictures) {
                SpritePicture& wanted = demand.try_emplace(picture.key, picture).first->second;
                for (const glm::ivec2 size : picture.sampled_sizes) wanted.sample_at(size);
            }
        });
    }
    return demand;
}

bool SpriteAtlas::can_hold(const Demand& demand, AtlasLimits limits) const {
    std::vector<glm::ivec2> sizes;
    bool holds_all = bytes() <= limits.bytes;
    for (const auto& [key, wanted] : demand) {
        const auto held = pictures_.find(key);
        for (const glm::ivec2 size : wanted.sampled_sizes) {
            holds_all = holds_all && held != pictures_.end() && held->second.has(size);
            sizes.push_back(size);
        }
    }
    return holds_all || pack_atlas(sizes, limits);
}

void SpriteAtlas::fit_demand(AtlasLimits limits, std::vector<Diagnostic>& diagnostics) {
    std::set<Key> blurred;
    const bool was_blurred = std::exchange(stats_.refused, 0) != 0;
    for (int level = 1, longest = longest_atlas_side; !can_hold(wanted_, limits); ++level) {
        if (longest == 1) {
            stats_.refused = std::exchange(wanted_, {}).size();
            diagnostics.push_back(
                {Severity::error, "", "", "the images budget has no room for the images in view"});
            return;
        }
        longest = side_at_level(longest_atlas_side, level);
        for (auto& [key, wanted] : wanted_) {
            if (shorten_sizes(wanted, longest)) blurred.insert(key);
        }
    }
    stats_.refused = blurred.size();
    if (blurred.empty() || was_blurred) return;
    diagnostics.push_back({Severity::warning, "", "",
                           "images are drawn with less detail, as those in view do not fit their budget"});
}

bool SpriteAtlas::add_wanted_copies() {
    bool all_placed = true;
    for (const auto& [key, wanted] : wanted_) {
        Picture& picture = pictures_[key];
        if (!is_missing(wanted)) ++stats_.hits;
        const auto has = [&](glm::ivec2 size) { return picture.has(size); };
        if (std::ranges::all_of(wanted.sampled_sizes, has)) continue;
        const auto add = [&](glm::ivec2 size) {
            if (has(size)) return true;
            return picture.copies.emplace_back(Copy{size, shelves_.place(size)}).corner.has_value();
        };
        for (const glm::ivec2 size : wanted.sampled_sizes) all_placed = add(size) && all_placed;
        // A spare is not worth a new packing.
        for (const glm::ivec2 size : sizes_to_zoom_with(wanted.region.size(), wanted.sampled_sizes))
            add(size);
    }
    if (!all_placed) return false;
    for (const Key key : wanted_ | std::views::keys)
        std::erase_if(pictures_[key].copies, [](const Copy& copy) { return !copy.corner; });
    return true;
}

bool SpriteAtlas::keeps(Spares spares, Key key, glm::ivec2 size) const {
    const auto wanted = wanted_.find(key);
    if (spares == Spares::all || wanted == wanted_.end()) return spares == Spares::all;
    return spares == Spares::of_wanted_pictures ||
           std::ranges::any_of(wanted->second.sampled_sizes, [&](glm::ivec2 sampled) {
               return spares == Spares::none ? size == sampled
                                             : size.x <= 2 * sampled.x && size.y <= 2 * sampled.y;
           });
}

bool SpriteAtlas::repack(Spares spares, AtlasLimits limits) {
    std::vector<std::pair<Key, Copy>> kept;
    for (const auto& [key, picture] : pictures_) {
        for (const Copy& copy : picture.copies) {
            if (keeps(spares, key, copy.size)) kept.emplace_back(key, copy);
        }
    }
    std::vector<glm::ivec2> sizes;
    sizes.reserve(kept.size());
    for (const auto& [key, copy] : kept) sizes.push_back(copy.size);
    std::optional<AtlasPacking> packing = pack_atlas(sizes, limits);
    if (!packing) return false;

    shelves_ = std::move(packing->shelves);
    moves_.emplace();
    for (Picture& picture : pictures_ | std::views::values) picture.copies.clear();
    for (std::size_t index = 0; index < kept.size(); ++index) {
        const auto& [key, copy] = kept[index];
        if (copy.ready) moves_->push_back({IntRect::at(*copy.corner, copy.size), packing->corners[index]});
        pictures_[key].copies.push_back({copy.size, packing->corners[index], copy.ready});
    }
    stats_.evictions += std::erase_if(pictures_, [](const auto& each) { return each.second.copies.empty(); });
    return true;
}

bool SpriteAtlas::is_missing(const SpritePicture& wanted) const {
    const Picture& picture = pictures_.at(wanted.key);
    return !std::ranges::all_of(wanted.sampled_sizes,
                                [&](glm::ivec2 size) { return picture.is_ready(size); });
}

bool SpriteAtlas::start_orders() {
    // Enough that small files come many to a frame, and few enough to upload in one.
    constexpr double pixels_a_job = 1 << 20;
    std::vector<Order> orders;
    std::set<const ImageAsset*> files;
    double pixels = 0;
    for (const auto& [key, wanted] : wanted_) {
        const Picture& picture = pictures_.at(key);
        if (frame_ < picture.retry_frame || !is_missing(wanted)) continue;
        if (!files.contains(wanted.image.get())) {
            if (pixels >= pixels_a_job) continue;
            files.insert(wanted.image.get());
            pixels += IntRect{{0, 0}, wanted.image->size}.area();
        }
        Order& order = orders.emplace_back(Order{wanted});
        for (const Copy& copy : picture.copies) {
            if (!copy.ready) order.sizes.push_back(copy.size);
        }
    }
    if (orders.empty()) return false;
    orders_.start([orders = std::move(orders)]() mutable {
        fulfil(orders);
        return std::move(orders);
    });
    return true;
}

void SpriteAtlas::fulfil(std::span<Order> orders) {
    const auto file_of = [](const Order& order) { return order.picture.image.get(); };
    std::ranges::stable_sort(orders, {}, [](const Order& order) { return order.picture.image->hash; });
    for (auto first = orders.begin(); first != orders.end();) {
        const std::span of_one_file(first, std::ranges::find_if(first, orders.end(), [&](const Order& order) {
                                        return file_of(order) != file_of(*first);
                                    }));
        try {
            const Bitmap image = file_of(*first)->decode();
            for (Order& order : of_one_file)
                order.copies = make_copies(image, order.picture.region, order.sizes);
        } catch (const Error& error) {
            for (Order& order : of_one_file) order.problem = error.diagnostic().message;
        }
        first = of_one_file.end();
    }
}

void SpriteAtlas::take(const Order& order, std::vector<Diagnostic>& diagnostics) {
    const auto held = pictures_.find(order.picture.key);
    if (held == pictures_.end()) return;
    if (!order.problem.empty()) {
        fail(order.picture, order.problem, diagnostics);
        return;
    }
    for (Copy& copy : held->second.copies) {
        const auto made = std::ranges::find(order.copies, copy.size, &Bitmap::size);
        if (made == order.copies.end()) continue;
        texture_.write(*made, *copy.corner);
        copy.ready = true;
    }
    ++stats_.builds;
}

void SpriteAtlas::fail(const SpritePicture& wanted, const std::string& cause,
                       std::vector<Diagnostic>& diagnostics) {
    Picture& picture = pictures_[wanted.key];
    picture.retry_frame = frame_ + (8U << std::min(picture.failures++, 6));
    ++stats_.failures;
    diagnostics.push_back({Severity::error, display_name(wanted.image->path), "", cause});
}

}  // namespace scenery
