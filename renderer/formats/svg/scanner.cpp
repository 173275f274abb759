#include "renderer/formats/svg/scanner.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

#include "renderer/base/text.h"

namespace scenery::svg {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string_view Scanner::rest() {
    take_all_of(" \t\r\n\f,");
    return rest_;
}

bool Scanner::take(char sign) {
    if (!rest().starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
}

std::string_view Scanner::word() {
    return at_end() ? "" : take_all_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-");
}

std::string_view Scanner::unit() {
    return take_all_of("%abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

std::optional<double> Scanner::number() {
    const std::string_view digits = rest().substr(rest().starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || !std::isfinite(value)) return std::nullopt;
    rest_ = digits.substr(end - digits.data());
    return value;
}

std::optional<double> Scanner::angle() {
    const std::optional<double> amount = number();
    if (!amount) return std::nullopt;
    const std::string_view name = unit();
    if (same_name(name, "rad")) return *amount * 180 / std::numbers::pi;
    if (same_name(name, "grad")) return *amount * 0.9;
    return same_name(name, "turn") ? *amount * 360 : *amount;
}

std::optional<double> Scanner::share_of(double whole) {
    const std::optional<double> amount = number();
    return amount && unit() == "%" ? *amount / 100 * whole : amount;
}

std::string_view Scanner::take_all_of(std::string_view letters) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(letters));
    rest_.remove_prefix(taken.size());
    return taken;
}

}  // namespace scenery::svg
