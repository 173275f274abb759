#include "app/platform/console.h"

#include <unistd.h>

#include <cstdio>

namespace scenery {

void prepare_console() {}

void close_own_console() {}

void write_to_errors(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void show_fatal_error(std::string_view text) {
    write_to_errors(text);
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace scenery
