#pragma once

#include <string>
#include <string_view>

namespace scenery {

/// Says what the first mistake is in `text`, which the parser has refused. It goes by the text alone, so no
/// release of the parser can change a message.
[[nodiscard]] std::string explain_json_syntax(std::string_view text);

}  // namespace scenery
