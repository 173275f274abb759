#include "renderer/formats/svg/unpacking.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include "renderer/base/text.h"
#include "renderer/formats/inflating.h"
#include "renderer/formats/pattern.h"
#include "renderer/formats/svg/limits.h"
#include "renderer/system/encodings.h"

#include <algorithm>

namespace scenery::svg {
namespace {

std::string gunzipped(std::string packed, const std::string& file) {
    std::string text;
    const std::optional<std::string> problem = inflate_into(std::move(packed), [&](std::string_view block) {
        if (text.append(block).size() > max_text_bytes)
            throw Error(file, "",
                        fmt::format("it unpacks to more than the limit of {} MiB", max_text_bytes >> 20));
    });
    if (problem) throw Error(file, "", *problem);
    return text;
}

/// Empty for UTF-8, which a file that is valid as such is, whatever it says: editors leave that line alone.
std::string encoding_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("<\0"sv)) return "UTF-16LE";
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with("\0<"sv)) return "UTF-16BE";
    if (is_utf8(bytes)) return "";
    static const Pattern declared(R"(^<\?xml[^>]*encoding\s*=\s*["']((?!(?i)utf|us-ascii)[\w.:-]+))");
    const auto groups = declared.match(bytes.substr(0, bytes.find('>')));
    return groups ? std::string(groups->front()) : "ISO-8859-1";
}

std::string converted(std::string_view bytes, const std::string& encoding, const std::string& file) {
    Recoded text = recode(bytes, encoding, "UTF-8");
    if (text.outcome == Recoded::Outcome::unknown_encoding)
        throw Error(file, "line 1", fmt::format("the encoding {} is not known", quoted_briefly(encoding)));
    if (text.outcome == Recoded::Outcome::bad_text)
        throw Error(file, line_at(text.bytes, text.bytes.size()), "the text is not " + encoding);
    return std::move(text.bytes);
}

}  // namespace

std::string line_at(std::string_view text, std::size_t offset) {
    return fmt::format("line {}", std::ranges::count(text.substr(0, offset), '\n') + 1);
}

std::string text_of(std::string bytes, const std::string& file) {
    if (bytes.starts_with("\x1f\x8b")) bytes = gunzipped(std::move(bytes), file);
    if (bytes.size() > max_text_bytes)
        throw Error(file, "", fmt::format("an SVG is limited to {} MiB", max_text_bytes >> 20));
    const std::string encoding = encoding_of(bytes);
    return encoding.empty() ? std::move(bytes) : converted(bytes, encoding, file);
}

}  // namespace scenery::svg
