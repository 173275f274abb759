#pragma once

#include <scenery/stats.h>

#include <cstdint>
#include <unordered_map>

#include "cache/hash.h"
#include "cache/page_clock.h"
#include "renderer/gl/handles.h"
#include "renderer/terrain/page.h"

namespace scenery {

struct PageKey {
    std::uint64_t sheet = 0;  ///< Stands for one terrain in one lighting.
    PageId page;

    bool operator==(const PageKey&) const = default;
};

struct PageKeyHash {
    std::size_t operator()(const PageKey& key) const {
        return hash_combine(hash_combine(hash_combine(key.sheet, key.page.level), key.page.at.x),
                            key.page.at.y);
    }
};

/// A fixed number of page textures, reused by the clock algorithm. When a frame needs more pages than that,
/// the rest wait in main memory and are drawn through the last texture one by one, so that the picture does
/// not depend on the budget.
class PageCache {
public:
    explicit PageCache(const Gl& gl) : gl_(gl) {}

    /// Frees everything. The totals go on.
    void reset(std::size_t budget_bytes);
    /// Drops the pages in main memory that the last frame did not keep.
    void begin_frame();

    /// Whether the page is in. If it is, it stays for this frame.
    bool keep(const PageKey& key);
    /// Adds a page for this frame, if there is `room`. Throws `Error` if the driver is out of memory.
    void add(const PageKey& key, PagePixels pixels);
    struct Page {
        GLuint texture = 0;  ///< Made for blits. It may hold another page after the next call.
        bool opaque = false;
    };

    /// Of a page that was kept or added in this frame.
    [[nodiscard]] Page texture_of(const PageKey& key);

    /// How many more pages this frame can add: to the textures alone, and in all.
    [[nodiscard]] std::size_t room_on_gpu() const { return slots_.capacity() - kept_slots_; }
    [[nodiscard]] std::size_t room() const;

    void count_into(PoolStats& stats) const;

private:
    struct Slot {
        Texture texture;
        bool opaque = true;
        std::uint64_t kept_frame = 0;
    };

    struct Spilled {
        PagePixels pixels;
        std::uint64_t kept_frame = 0;
    };

    [[nodiscard]] Texture make_texture() const;
    void upload(const Texture& texture, const PagePixels& pixels) const;

    const Gl& gl_;
    std::size_t budget_bytes_ = 0;
    PageClock<PageKey, Slot, PageKeyHash> slots_{0};
    std::unordered_map<PageKey, Spilled, PageKeyHash> spilled_;
    Texture spill_texture_;
    std::uint64_t frame_ = 1;
    std::size_t kept_slots_ = 0;
    std::uint64_t builds_ = 0;
};

}  // namespace scenery
