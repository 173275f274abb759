#include "renderer/formats/tiled/spelling/xml_encoding.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <cstdint>
#include <cstring>

#include "renderer/base/text.h"
#include "renderer/system/encodings.h"

namespace scenery {
namespace {

std::string recoded(std::string_view text, const char* from, const char* to) {
    Recoded result = recode(text, from, to);
    if (result.outcome != Recoded::Outcome::whole)
        throw Error("", "", fmt::format("the map's text is not valid {}", from));
    return std::move(result.bytes);
}

}  // namespace

XmlEncoding::XmlEncoding(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 256);
    pugi::xml_document head;
    encoding_ = head.load_buffer(start.data(), start.size(), pugi::parse_declaration).encoding;
    if (encoding_ == pugi::encoding_utf16_le) wide_name_ = "UTF-16LE";
    if (encoding_ == pugi::encoding_utf16_be) wide_name_ = "UTF-16BE";
    if (encoding_ == pugi::encoding_utf32_le) wide_name_ = "UTF-32LE";
    if (encoding_ == pugi::encoding_utf32_be) wide_name_ = "UTF-32BE";
    is_unicode_ =
        wide_name_ || same_name(head.first_child().attribute("encoding").as_string("utf-8"), "utf-8");
}

std::string XmlEncoding::text_of(const std::string& bytes) const {
    return wide_name_ ? recoded(bytes, wide_name_, "UTF-8") : bytes;
}

std::string XmlEncoding::bytes_of(const std::string& text) const {
    return wide_name_ ? recoded(text, "UTF-8", wide_name_) : text;
}

std::string XmlEncoding::from_utf8(std::string_view markup) const {
    if (is_unicode_ || !is_utf8(markup)) return std::string(markup);
    std::string text;
    const std::string units = recoded(markup, "UTF-8", "UTF-32LE");
    for (std::size_t at = 0; at < units.size(); at += sizeof(std::uint32_t)) {
        std::uint32_t letter = 0;
        std::memcpy(&letter, &units[at], sizeof letter);
        text += letter < 128 ? std::string(1, static_cast<char>(letter)) : fmt::format("&#{};", letter);
    }
    return text;
}

std::string XmlEncoding::value_of(std::string_view quoted) const {
    const std::string element = fmt::format("<a b={}/>", quoted);
    pugi::xml_document document;
    document.load_buffer(element.data(), element.size(), pugi::parse_default,
                         wide_name_ ? pugi::encoding_utf8 : encoding_);
    return document.first_child().first_attribute().value();
}

std::string XmlEncoding::quoted(std::string_view value, char quote) const {
    std::string text;
    for (const char letter : value) {
        switch (letter) {
            case '&': text += "&amp;"; break;
            case '<': text += "&lt;"; break;
            case '>': text += "&gt;"; break;
            case '"': text += "&quot;"; break;
            case '\'': text += quote == letter ? "&apos;" : "'"; break;
            case '\t':
            case '\n':
            case '\r': text += fmt::format("&#{};", int{letter}); break;
            default: text += letter;
        }
    }
    return quote + from_utf8(text) + quote;
}

}  // namespace scenery
