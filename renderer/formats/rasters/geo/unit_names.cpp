#include "renderer/formats/rasters/geo/unit_names.h"

#include <array>

#include "renderer/formats/rasters/words.h"

namespace scenery {

MapUnit length_unit_named(std::string_view name) {
    struct Spellings {
        double metres;
        std::string_view words;
    };
    constexpr std::array<Spellings, 9> units{{
        {1, " m metre meter "},
        {0.1, " dm decimetre decimeter "},
        {0.01, " cm centimetre centimeter "},
        {0.001, " mm millimetre millimeter "},
        {1000, " km kilometre kilometer "},
        {0.3048,
         " ft foot feet intlfoot intlfeet footintl internationalfoot internationalfeet footinternational "},
        {1200.0 / 3937,
         " ftus usft footus feetus usfoot usfeet surveyfoot surveyfeet ussurveyfoot ussurveyfeet "
         "ussurveyft "},
        {0.9144, " yd yard "},
        {1.8288, " fathom "},
    }};
    std::string word = folded_name(name);
    if (word.size() > 4 && word.ends_with('s') && !word.ends_with("us")) word.pop_back();
    for (const Spellings& unit : units) {
        if (unit.words.find(' ' + word + ' ') != std::string_view::npos) return {unit.metres};
    }
    return {.name = std::string(name)};
}

}  // namespace scenery
