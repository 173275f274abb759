#include "renderer/formats/pattern.h"

#include <scenery/error.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

namespace scenery {
namespace {

/// Backtracking steps for one text. A file's name needs a few hundred.
constexpr std::uint32_t most_match_steps = 20'000;

Error pattern_error(int code) {
    std::array<PCRE2_UCHAR, 128> text{};
    pcre2_get_error_message(code, text.data(), text.size());
    return {"", "", reinterpret_cast<const char*>(text.data())};
}

}  // namespace

struct Pattern::Compiled {
    std::unique_ptr<pcre2_code, void (*)(pcre2_code*)> code{nullptr, pcre2_code_free};
    std::unique_ptr<pcre2_match_context, void (*)(pcre2_match_context*)> limits{
        pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

Pattern::Pattern(std::string_view expression) : Pattern(expression, 0) {}

Pattern::Pattern(std::string_view expression, unsigned options) {
    auto compiled = std::make_shared<Compiled>();
    int error = 0;
    PCRE2_SIZE offset = 0;
    compiled->code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression.data()), expression.size(),
                                       options | PCRE2_UTF, &error, &offset, nullptr));
    if (!compiled->code) throw pattern_error(error);
    if (!compiled->limits) throw std::bad_alloc();
    pcre2_set_match_limit(compiled->limits.get(), most_match_steps);
    compiled_ = std::move(compiled);
}

Pattern Pattern::in_any_case(std::string_view text) {
    return {text, PCRE2_LITERAL | PCRE2_CASELESS | PCRE2_ANCHORED | PCRE2_ENDANCHORED};
}

std::size_t Pattern::group_count() const {
    std::uint32_t count = 0;
    pcre2_pattern_info(compiled_->code.get(), PCRE2_INFO_CAPTURECOUNT, &count);
    return count;
}

std::optional<std::vector<std::string_view>> Pattern::match(std::string_view text) const {
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> found(
        pcre2_match_data_create_from_pattern(compiled_->code.get(), nullptr), pcre2_match_data_free);
    if (!found) throw std::bad_alloc();
    const int count = pcre2_match(compiled_->code.get(), reinterpret_cast<PCRE2_SPTR>(text.data()),
                                  text.size(), 0, 0, found.get(), compiled_->limits.get());
    if (count == PCRE2_ERROR_MATCHLIMIT) throw pattern_error(count);
    if (count < 1) return std::nullopt;
    std::vector<std::string_view> groups(group_count());
    const PCRE2_SIZE* spans = pcre2_get_ovector_pointer(found.get());
    for (std::size_t group = 1; group < static_cast<std::size_t>(count); ++group) {
        const PCRE2_SIZE start = spans[2 * group];
        if (start != PCRE2_UNSET) groups[group - 1] = text.substr(start, spans[2 * group + 1] - start);
    }
    return groups;
}

}  // namespace scenery
