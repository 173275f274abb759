#include "renderer/formats/rasters/geo/system_text.h"

#include <charconv>
#include <sstream>

#include "renderer/formats/rasters/geo/epsg.h"
#include "renderer/formats/rasters/geo/unit_names.h"
#include "renderer/formats/rasters/geo/wkt.h"
#include "renderer/formats/rasters/words.h"

namespace scenery {
namespace {

ReferenceSystem read_epsg_codes(const WordReader& words) {
    const auto code_after = [&](std::size_t mark) {
        int code = 0;
        const std::string& word = words.word();
        if (std::from_chars(word.data() + mark + 1, word.data() + word.size(), code).ec != std::errc{})
            words.fail_expecting("a code such as EPSG:32610");
        return code;
    };
    const int code = code_after(words.word().find(':'));
    ReferenceSystem system{epsg_map_system(code)};
    if (words.word().find('+') != std::string::npos) {
        system.heights = epsg_height_unit(code_after(words.word().find_last_of("+:")));
    } else if (const MapUnit heights = epsg_height_unit(code); heights.size) {
        system.heights = heights;
    }
    return system;
}

MapUnit arcinfo_unit(WordReader& words) {
    const std::string name = folded_name(words.word());
    if (name == "dd") return epsg_angle_unit(epsg_degree);
    if (name == "ds") return epsg_angle_unit(9104);
    if (name == "feet") return epsg_length_unit(9003);
    // A number is so many to the metre.
    const std::optional<double> count = words.number();
    return count > 0.0 ? MapUnit{1 / *count} : length_unit_named(words.word());
}

/// From the word after "Projection".
ReferenceSystem read_arcinfo_keywords(WordReader& words) {
    const std::string projection = folded_name(words.word());
    ReferenceSystem system{projection == "geographic" ? epsg_map_system(4326)
                                                      : MapSystem{.unit = {.name = words.word()}}};
    if (projection == "mercator")
        words.fail("ArcInfo's Mercator is not supported; write it as well-known text");
    while (words.next()) {
        const std::string key = folded_name(words.word());
        if (key == "parameters") break;
        if (key == "units" && words.next()) system.map->unit = arcinfo_unit(words);
        if (key == "zunits" && words.next() && folded_name(words.word()) != "no")
            system.heights = arcinfo_unit(words);
    }
    return system;
}

}  // namespace

ReferenceSystem parse_system_text(const std::string& text, const std::string& file) {
    std::istringstream stream(text);
    WordReader words(stream, file);
    if (looks_like_wkt(text)) return parse_wkt(text, file);
    words.next();
    const std::string first = folded_name(words.word());
    if (first.starts_with("epsg") && words.word().find(':') != std::string::npos)
        return read_epsg_codes(words);
    if (first != "projection" || !words.next())
        words.fail_expecting("a coordinate system in well-known text, such as PROJCS[...]");
    return read_arcinfo_keywords(words);
}

}  // namespace scenery
