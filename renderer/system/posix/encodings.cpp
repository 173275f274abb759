#include "renderer/system/encodings.h"

#include <iconv.h>

#include <memory>

namespace scenery {

Recoded recode(std::string_view bytes, const std::string& from, const std::string& to) {
    iconv_t handle = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1) return {Recoded::Outcome::unknown_encoding};
    const std::unique_ptr<void, int (*)(iconv_t)> closer(handle, iconv_close);
    std::string result(4 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = result.data();
    std::size_t unread = bytes.size();
    std::size_t room = result.size();
    iconv(handle, &in, &unread, &out, &room);
    result.resize(result.size() - room);
    return {unread == 0 ? Recoded::Outcome::whole : Recoded::Outcome::bad_text, std::move(result)};
}

}  // namespace scenery
