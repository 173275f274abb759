// Preloaded into the program, answers each byte on its standard input with the bytes that it has allocated,
// as a line on its standard output. Unlike resident memory, that does not depend on the holes in the heap.

#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

static void* answer(void* unused) {
    for (char question; read(STDIN_FILENO, &question, 1) == 1;) {
        const struct mallinfo2 heap = mallinfo2();
        dprintf(STDOUT_FILENO, "%zu\n", heap.uordblks + heap.hblkhd);
    }
    return unused;
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, answer, NULL);
}
