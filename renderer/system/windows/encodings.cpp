#include "renderer/system/encodings.h"

#include <mlang.h>

#include <algorithm>
#include <cstring>
#include <optional>

#include "renderer/base/text.h"
#include "renderer/system/windows/calls.h"

namespace scenery {
namespace {

/// UTF-16 or UTF-32, for which Windows has no code pages.
struct WideForm {
    std::size_t unit_bytes;
    bool is_big_endian;

    /// There and back.
    [[nodiscard]] std::string in_our_order(std::string bytes) const {
        for (std::size_t at = 0; is_big_endian && at + unit_bytes <= bytes.size(); at += unit_bytes)
            std::reverse(&bytes[at], &bytes[at + unit_bytes]);
        return bytes;
    }
};

std::optional<WideForm> wide_form_named(std::string_view name) {
    if (!name.starts_with("UTF-16") && !name.starts_with("UTF-32")) return std::nullopt;
    return WideForm{name.starts_with("UTF-16") ? 2U : 4U, name.ends_with("BE")};
}

/// 0 if Windows knows none of that name.
UINT code_page_named(std::string_view name) {
    if (same_name(name, "UTF-8")) return CP_UTF8;
    // IID_IMultiLanguage2, which MinGW's libraries lack.
    constexpr IID interface_id{0xdccfc164, 0x2b38, 0x11d2, {0xb7, 0xec, 0x00, 0xc0, 0x4f, 0x8f, 0x5d, 0x9a}};
    const HRESULT started = ::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    IMultiLanguage2* languages = nullptr;
    MIMECSETINFO charset{};
    if (SUCCEEDED(::CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER, interface_id,
                                     reinterpret_cast<void**>(&languages)))) {
        if (FAILED(languages->GetCharsetInfo(wide_text(name).data(), &charset))) charset = {};
        languages->Release();
    }
    if (SUCCEEDED(started)) ::CoUninitialize();
    return ::IsValidCodePage(charset.uiInternetEncoding) ? charset.uiInternetEncoding : 0;
}

constexpr wchar_t replacement_character = 0xfffd;

std::wstring wide_text_of_units(std::string_view bytes, const WideForm& form, bool& is_whole) {
    const std::string ordered = form.in_our_order(std::string(bytes));
    std::wstring text;
    for (std::size_t at = 0; at + form.unit_bytes <= ordered.size(); at += form.unit_bytes) {
        std::uint32_t unit = 0;
        std::memcpy(&unit, &ordered[at], form.unit_bytes);
        if (unit > 0xffff) text += static_cast<wchar_t>(0xd7c0 + (std::min(unit, 0x110000U) >> 10));
        text += static_cast<wchar_t>(unit > 0xffff ? 0xdc00 + (unit & 0x3ff) : unit);
    }
    is_whole = bytes.size() % form.unit_bytes == 0 &&
               (text.empty() ||
                ::WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, text.data(),
                                      static_cast<int>(text.size()), nullptr, 0, nullptr, nullptr) > 0);
    return text;
}

std::string units_of(std::wstring_view text, const WideForm& form) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::uint32_t unit = text[at];
        if (form.unit_bytes == 4 && IS_HIGH_SURROGATE(unit) && at + 1 < text.size())
            unit = ((unit - 0xd7c0) << 10) + (text[++at] & 0x3ffU);
        bytes.append(reinterpret_cast<const char*>(&unit), form.unit_bytes);
    }
    return form.in_our_order(std::move(bytes));
}

std::string utf8_of(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                       static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

}  // namespace

Recoded recode(std::string_view bytes, const std::string& from, const std::string& to) {
    std::wstring text;
    bool is_whole = true;
    if (const std::optional<WideForm> form = wide_form_named(from)) {
        text = wide_text_of_units(bytes, *form, is_whole);
    } else if (const UINT code_page = code_page_named(from)) {
        text = wide_text(bytes, code_page);
        is_whole = bytes.empty() || ::MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes.data(),
                                                          static_cast<int>(bytes.size()), nullptr, 0) > 0;
    } else {
        return {Recoded::Outcome::unknown_encoding};
    }
    if (!is_whole) text.resize(std::min(text.find(replacement_character), text.size()));
    const std::optional<WideForm> form = wide_form_named(to);
    return {is_whole ? Recoded::Outcome::whole : Recoded::Outcome::bad_text,
            form ? units_of(text, *form) : utf8_of(text)};
}

}  // namespace scenery
