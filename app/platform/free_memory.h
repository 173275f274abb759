#pragma once

namespace scenery {

/// Hands freed memory back to the system. Call it once a scene and its textures are gone: the allocator
/// would otherwise sit on a hundred megabytes of old bitmaps.
void return_free_memory();

/// Before any thread starts: has all threads allocate from one heap, so that what a worker frees is used
/// again. Workers make few allocations, and large ones.
void share_one_heap();

}  // namespace scenery
