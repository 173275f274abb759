#pragma once

#include <scenery/types.h>

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

namespace scenery {

/// The built-in finishes. All but `paint` have artwork and are baked.
enum class Finish : std::uint8_t { brick, wood, grass, carpet, concrete, paint };

/// Texels per world unit of a full-density bake.
inline constexpr int bake_density = 2;

struct FinishSpec {
    Finish finish;
    std::string_view name;
    glm::ivec2 cells;      ///< Cells in one period.
    glm::ivec2 cell_size;  ///< World units.
    Color default_tint;
    Kind default_kind;

    [[nodiscard]] glm::ivec2 period() const { return cells * cell_size; }
    [[nodiscard]] glm::ivec2 bitmap_size() const { return period() * bake_density; }
};

/// In the order of `Finish`.
[[nodiscard]] const std::array<FinishSpec, 6>& finish_specs();
[[nodiscard]] const FinishSpec& spec_of(Finish finish);

/// Matches in any letter case.
[[nodiscard]] std::optional<Finish> find_finish(std::string_view name);

[[nodiscard]] std::string_view name_of(Kind kind);

/// For the names of finishes, kinds and layer types. ASCII only, so the locale has no say.
[[nodiscard]] bool same_name(std::string_view a, std::string_view b);

}  // namespace scenery
