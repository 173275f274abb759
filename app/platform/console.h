#pragma once

#include <string_view>

namespace scenery {

/// At the start: has the console show UTF-8, and the standard streams pass bytes as they are.
void prepare_console();

/// Closes a console window that the system opened for this program alone, as on a double click.
void close_own_console();

/// Writes why the program ends to the standard error, or shows it in a box once the console is closed.
void show_fatal_error(std::string_view text);

[[nodiscard]] bool errors_go_to_terminal();

}  // namespace scenery
