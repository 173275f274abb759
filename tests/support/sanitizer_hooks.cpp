#if defined(__SANITIZE_ADDRESS__)
// Mesa's driver stays loaded, so LeakSanitizer still sees the memory that its globals own.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif
