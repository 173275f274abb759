#pragma once

namespace scenery {

/// Hands freed memory back to the system. Call it once a scene and its textures are gone: the allocator
/// would otherwise sit on a hundred megabytes of old bitmaps.
void return_free_memory();

}  // namespace scenery
