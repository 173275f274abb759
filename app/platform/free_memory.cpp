#include "app/platform/free_memory.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace scenery {

void return_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void share_one_heap() {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

}  // namespace scenery
