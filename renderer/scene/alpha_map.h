#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "materials/bitmap.h"
#include "renderer/geometry/rect.h"

namespace scenery {

/// How far an image stays opaque, or clear, round each of its cells.
struct AlphaDistances {
    glm::ivec2 size{1};
    int cell_shift = 30;  ///< A cell is 2 to this power of pixels a side.
    /// Row by row. With n, all cells less than n away along both axes are opaque; with -n, they are clear.
    std::vector<std::int8_t> cells{INT8_MAX};

    [[nodiscard]] int at(glm::ivec2 pixel) const {
        return cells[static_cast<std::size_t>(pixel.y >> cell_shift) * size.x + (pixel.x >> cell_shift)];
    }
    /// The least distance that vouches for all within `reach` pixels of a point.
    [[nodiscard]] int needed_for(double reach) const;
    [[nodiscard]] bool is_opaque(const IntRect& pixels) const;
};

/// Where an image is clear and where it is opaque, in two bits a cell. A cell is one pixel, or as many as
/// keep the map within 1 MiB.
class AlphaMap {
public:
    /// Of an opaque image of any size.
    AlphaMap() = default;
    explicit AlphaMap(const Bitmap& bitmap);

    /// Whether there is enough there to see.
    [[nodiscard]] bool shows(glm::ivec2 pixel) const;
    /// Worked out when they are first asked for, on any thread.
    [[nodiscard]] const AlphaDistances& distances() const;

private:
    enum class Ink : std::uint8_t { clear, faint, translucent, opaque };

    [[nodiscard]] static Ink ink_between(int least_alpha, int most_alpha);
    [[nodiscard]] Ink ink_of(std::size_t cell) const {
        return static_cast<Ink>(inks_[cell / 4] >> cell % 4 * 2 & 3);
    }
    [[nodiscard]] AlphaDistances measure() const;

    glm::ivec2 size_{1};
    int cell_shift_ = AlphaDistances{}.cell_shift;
    std::vector<std::uint8_t> inks_{static_cast<std::uint8_t>(Ink::opaque)};
    mutable std::once_flag measured_;
    mutable AlphaDistances distances_;
};

}  // namespace scenery
