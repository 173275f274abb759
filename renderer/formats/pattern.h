#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scenery {

/// A Perl-compatible regular expression, as Tiled takes them, over UTF-8 text.
class Pattern {
public:
    /// Throws `Error`, with no file or place, if it is not one.
    explicit Pattern(std::string_view expression);
    /// Matches just `text`, in any letter case of any script.
    [[nodiscard]] static Pattern in_any_case(std::string_view text);

    [[nodiscard]] std::size_t group_count() const;
    /// What the groups of the first match hold. Throws `Error` if matching would take too long.
    [[nodiscard]] std::optional<std::vector<std::string_view>> match(std::string_view text) const;

private:
    struct Compiled;

    Pattern(std::string_view expression, unsigned options);

    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace scenery
