#include "renderer/text/typeface.h"

#include <hb.h>
#include <scenery/error.h>

namespace scenery {
namespace {

bool has_table(hb_face_t* face, hb_tag_t tag) {
    const std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)> table(hb_face_reference_table(face, tag),
                                                                 hb_blob_destroy);
    return hb_blob_get_length(table.get()) > 0;
}

/// HarfBuzz reads what it can of a file that was cut short, and draws nothing for the rest.
bool is_whole(std::string_view bytes) {
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        for (const char byte : bytes.substr(std::min(at, bytes.size()), size))
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    };
    const std::size_t start = bytes.starts_with("ttcf") ? number(12, 4) : 0;
    for (std::size_t table = 0; table < number(start + 4, 2); ++table) {
        const std::size_t record = start + 12 + 16 * table;
        if (record + 16 > bytes.size() || number(record + 8, 4) + number(record + 12, 4) > bytes.size())
            return false;
    }
    return true;
}

}  // namespace

const Typeface& Typeface::built_in() {
    static constexpr char bytes[] =  // NOLINT(modernize-avoid-c-arrays): its length is the file's.
#include <built_in_font.inc>
        ;
    static const Typeface inter({bytes, sizeof bytes - 1}, "Inter");
    return inter;
}

Typeface::Typeface(std::string_view bytes, const std::string& file) {
    const std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)> blob(
        hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_DUPLICATE, nullptr,
                       nullptr),
        hb_blob_destroy);
    if (bytes.starts_with("wOF"))
        throw Error(file, "", "a WOFF font is for the web; use the font's .ttf or .otf file");
    if (hb_face_count(blob.get()) == 0) throw Error(file, "", "not a TrueType or OpenType font");
    if (!is_whole(bytes)) throw Error(file, "", "the font is cut short");
    const std::unique_ptr<hb_face_t, void (*)(hb_face_t*)> face(hb_face_create(blob.get(), 0),
                                                                hb_face_destroy);
    if (!has_table(face.get(), HB_TAG('g', 'l', 'y', 'f')) &&
        !has_table(face.get(), HB_TAG('C', 'F', 'F', ' ')) &&
        !has_table(face.get(), HB_TAG('C', 'F', 'F', '2')))
        throw Error(file, "", "the font has no outlines, only pictures");
    font_.reset(hb_font_create(face.get()), hb_font_destroy);
    hb_font_make_immutable(font_.get());
}

double Typeface::units_per_em() const {
    return hb_face_get_upem(hb_font_get_face(font_.get()));
}

}  // namespace scenery
