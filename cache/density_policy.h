#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "materials/style_key.h"

namespace scenery {

/// Chooses each style's density so that all those in view fit a budget.
///
/// While the view moves, densities only go down, and styles that have just left the view keep their room:
/// so a camera that goes back and forth soon bakes nothing. They go back up once the view rests, or the
/// pressure has long been over.
class DensityPolicy {
public:
    /// A view rests once it has been the same for this many frames.
    static constexpr int frames_to_rest = 30;
    /// How long a style out of view, and pressure that has ended, are remembered.
    static constexpr std::uint64_t frames_remembered = 1200;

    /// Call once a frame, with the full-density keys in order. Returns them at their densities.
    [[nodiscard]] std::vector<StyleKey> choose(std::span<const StyleKey> wanted, std::size_t budget,
                                               int frames_unchanged);

    /// Whether any style is remembered at less than full density.
    [[nodiscard]] bool under_pressure() const { return !choices_.empty(); }

private:
    struct Choice {
        int coarseness = 0;
        int previous = 0;  ///< What is baked already, if anything is.
        bool is_new = true;
        std::uint64_t wanted_frame = 0;
    };

    bool coarsen_to_fit(std::size_t budget);

    std::map<StyleKey, Choice> choices_;
    std::vector<StyleKey> last_wanted_;
    std::uint64_t frame_ = 0;
    std::uint64_t pressure_frame_ = 0;
};

}  // namespace scenery
