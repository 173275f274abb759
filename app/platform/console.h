#pragma once

#include <string_view>

namespace scenery {

/// At the start: has the console show UTF-8, and the standard streams pass bytes as they are.
void prepare_console();

/// Closes a console window that the system opened for this program alone, as on a double click.
void close_own_console();

void write_to_errors(std::string_view text);

/// As `write_to_errors`, but in a box once the console is closed.
void show_fatal_error(std::string_view text);

[[nodiscard]] bool errors_go_to_terminal();

}  // namespace scenery
