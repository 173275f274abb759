#pragma once

#include <scenery/renderer.h>

#include <memory>
#include <span>

#include "renderer/plan/draw_list.h"
#include "renderer/terrain/ground.h"

// The only calls of a frame that move a terrain's source on. Pools and drawing just read it.

namespace scenery {

/// A tile of `ground` could not be read.
struct TerrainDamage {
    std::uint64_t source_id = 0;
    std::shared_ptr<const Ground> ground;
    Diagnostic cause;
};

/// Starts the bakes of the terrains that `lists` show, and waits for them if `pacing` does.
void load_terrains(std::span<const DrawList> lists, Pacing pacing);

/// Has cached bakes made afresh, once a source; other sources fail. Returns whether any ground was replaced,
/// or will be.
bool replace_damaged_terrains(std::span<const DrawList> lists, std::span<const TerrainDamage> damage,
                              Pacing pacing);

}  // namespace scenery
