#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "cache/background_job.h"
#include "renderer/draw/sprites/atlas_packing.h"
#include "renderer/draw/sprites/packed_texture.h"
#include "renderer/schedule/pool.h"

namespace scenery {

/// The pictures of all sprites in one texture, so that any of them can share a draw call. New ones are added
/// while there is room. Then it is packed afresh, larger if it may be, and otherwise with less in it.
class SpriteAtlas {
public:
    explicit SpriteAtlas(const Gl& gl) : texture_(gl) {}

    /// Whether all that `lists` sample can be held at its full size.
    [[nodiscard]] bool has_room_for(std::span<const DrawList> lists, AtlasLimits limits) const;

    /// A frame's first step: finds a place for all that `lists` sample. The largest lose detail until they
    /// fit.
    void arrange(std::span<const DrawList> lists, AtlasLimits limits, std::vector<Diagnostic>& diagnostics);
    /// The second, once `bytes` are free for it: remakes the texture if need be, and loads what is missing.
    void load(TimeBudget& time, std::vector<Diagnostic>& diagnostics);
    /// As `release`, but it counts.
    void evict_all();
    void release();

    /// Where the copy that is nearest to `size` lies; nothing until one is ready.
    [[nodiscard]] std::optional<IntRect> find(const SpritePicture& picture, glm::ivec2 size) const;
    [[nodiscard]] const PackedTexture& texture() const { return texture_; }
    [[nodiscard]] std::size_t bytes() const { return sizeof(Color) * shelves_.size().x * shelves_.size().y; }
    [[nodiscard]] Progress progress() const;
    /// They count pictures.
    [[nodiscard]] const PoolStats& stats() const { return stats_; }

private:
    using Key = std::uint64_t;
    using Demand = std::map<Key, SpritePicture>;

    struct Copy {
        glm::ivec2 size{0};
        std::optional<glm::ivec2> corner;
        bool ready = false;
    };

    struct Picture {
        std::vector<Copy> copies;
        std::uint64_t retry_frame = 0;
        int failures = 0;

        [[nodiscard]] bool has(glm::ivec2 size) const;
        [[nodiscard]] bool is_ready(glm::ivec2 size) const;
    };

    /// What a new packing keeps, besides the copies that are sampled.
    enum class Spares : std::uint8_t { all, of_wanted_pictures, near_sampled_sizes, none };

    /// The copies of one picture that a worker makes.
    struct Order {
        SpritePicture picture;
        std::vector<glm::ivec2> sizes;
        std::vector<Bitmap> copies;
        std::string problem;
    };

    [[nodiscard]] static Demand demand_of(std::span<const DrawList> lists);
    [[nodiscard]] bool can_hold(const Demand& demand, AtlasLimits limits) const;
    void fit_demand(AtlasLimits limits, std::vector<Diagnostic>& diagnostics);
    /// Returns false if a copy is left with no place.
    bool add_wanted_copies();
    [[nodiscard]] bool keeps(Spares spares, Key key, glm::ivec2 size) const;
    bool repack(Spares spares, AtlasLimits limits);

    /// Whether it lacks a sampled copy.
    [[nodiscard]] bool is_missing(const SpritePicture& wanted) const;
    bool start_orders();
    static void fulfil(std::span<Order> orders);
    void take(const Order& order, std::vector<Diagnostic>& diagnostics);
    void fail(const SpritePicture& wanted, const std::string& cause, std::vector<Diagnostic>& diagnostics);

    PackedTexture texture_;
    ShelfPacker shelves_;
    std::optional<std::vector<PackedTexture::Move>>
        moves_;  ///< Set while the texture lags behind `shelves_`.
    std::map<Key, Picture> pictures_;
    Demand wanted_;
    std::uint64_t frame_ = 0;
    PoolStats stats_;
    BackgroundJob<std::vector<Order>, Lane::frame> orders_;
};

}  // namespace scenery
