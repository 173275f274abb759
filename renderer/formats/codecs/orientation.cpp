#include <libexif/exif-data.h>

#include <memory>

#include "renderer/formats/codecs/codecs.h"

namespace scenery {
namespace {

constexpr std::string_view exif_mark{"Exif\0\0", 6};

std::size_t big_endian(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

std::string_view exif_of_png(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12;  // Length, type and checksum.
    for (std::size_t at = signature; at + framing <= bytes.size();) {
        const std::size_t length = big_endian(bytes.substr(at, 4));
        if (bytes.substr(at + 4, 4) == "eXIf") return bytes.substr(at + 8, length);
        at += framing + length;
    }
    return {};
}

/// libexif gives up on a JPEG whose first APP1 segment holds something else, such as XMP.
std::string_view exif_of_jpeg(std::string_view bytes) {
    for (std::size_t at = 2; at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda';) {
        const std::size_t length = big_endian(bytes.substr(at + 2, 2));
        const std::string_view segment = bytes.substr(at + 4, length - 2);
        if (bytes[at + 1] == '\xe1' && segment.starts_with(exif_mark)) return segment;
        at += 2 + length;
    }
    return {};
}

/// From 1, which is upright, to 8.
int orientation_of(std::string_view bytes) {
    std::string exif;
    if (bytes.starts_with("\xff\xd8")) exif = exif_of_jpeg(bytes);
    if (bytes.starts_with("\x89PNG")) exif = exif_of_png(bytes);
    if (is_webp(bytes)) exif = exif_of_webp(bytes);
    if (exif.empty()) return 1;
    if (!exif.starts_with(exif_mark)) exif.insert(0, exif_mark);

    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(exif.data()),
                                static_cast<unsigned>(exif.size())),
        exif_data_unref);
    const ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

}  // namespace

Bitmap upright(Bitmap stored, std::string_view bytes) {
    const int orientation = orientation_of(bytes);
    if (orientation < 2 || orientation > 8) return stored;
    const bool transposed = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Bitmap shown(transposed ? glm::ivec2(stored.size.y, stored.size.x) : stored.size);
    for (int y = 0; y < shown.size.y; ++y) {
        for (int x = 0; x < shown.size.x; ++x) {
            const glm::ivec2 at = transposed ? glm::ivec2(y, x) : glm::ivec2(x, y);
            shown.at(x, y) = stored.at(from_right ? stored.size.x - 1 - at.x : at.x,
                                       from_bottom ? stored.size.y - 1 - at.y : at.y);
        }
    }
    return shown;
}

}  // namespace scenery
