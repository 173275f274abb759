#pragma once

#include "materials/artwork.h"

namespace scenery::art {

/// Each is defined in the file of its name.
extern const Artist brick, wood, grass, carpet, concrete;
extern const Artist stone, cobble, roof, tile, plaster, metal, soil, sand, water, leaves;

}  // namespace scenery::art
