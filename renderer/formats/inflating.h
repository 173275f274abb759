#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace scenery {

/// Unpacks zlib or gzip, whichever its header says, and gives `take` a block at a time. Returns what is wrong
/// with it, if anything is.
[[nodiscard]] std::optional<std::string> inflate_into(std::string packed,
                                                      const std::function<void(std::string_view)>& take);

}  // namespace scenery
