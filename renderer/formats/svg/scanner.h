#pragma once

#include <optional>
#include <string_view>

namespace scenery::svg {

inline constexpr std::string_view spaces = " \t\r\n\f";

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Takes the words and numbers of a value from its front. White space and commas between them are skipped.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool at_end() { return rest().empty(); }
    [[nodiscard]] std::string_view rest();
    /// Returns whether `sign` was next.
    bool take(char sign);
    /// Letters and dashes. May be empty, as may `unit`.
    std::string_view word();
    /// The letters or the `%` right after a number.
    std::string_view unit();
    /// Finite.
    std::optional<double> number();
    /// In degrees.
    std::optional<double> angle();
    /// A number, or a percentage of `whole`.
    std::optional<double> share_of(double whole);

private:
    std::string_view take_all_of(std::string_view letters);

    std::string_view rest_;
};

}  // namespace scenery::svg
