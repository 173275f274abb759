#if defined(__SANITIZE_ADDRESS__)
// Mesa's driver stays loaded, so LeakSanitizer still sees the memory that its globals own.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

// GCC 12's runtime sometimes takes a wrong size for the thread-local block of a library loaded at
// run time, such as Mesa's driver, and its leak check then crashes. Leaks are still reported.
extern "C" const char* __asan_default_options() {
    return "intercept_tls_get_addr=0";
}
#endif
