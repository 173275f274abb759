#pragma once

#include <string_view>

#include "renderer/formats/rasters/geo/georeference.h"

namespace scenery {

/// A length as people and programs spell it: "m", "Feet", "US survey foot" and so on.
[[nodiscard]] MapUnit length_unit_named(std::string_view name);

}  // namespace scenery
