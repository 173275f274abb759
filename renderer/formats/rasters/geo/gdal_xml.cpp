#include "renderer/formats/rasters/geo/gdal_xml.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <pugixml.hpp>
#include <sstream>

#include "renderer/base/text.h"
#include "renderer/formats/rasters/geo/system_text.h"
#include "renderer/formats/rasters/words.h"

namespace scenery {
namespace {

class GdalXml {
public:
    GdalXml(std::string_view text, const std::string& file) : text_(text), file_(file) {
        const pugi::xml_parse_result result =
            xml_.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_trim_pcdata);
        if (!result)
            fail(result.offset, fmt::format("this is not well-formed XML: {}", result.description()));
    }

    [[nodiscard]] pugi::xml_node root(const char* name) const {
        if (!xml_.child(name))
            fail(xml_.document_element().offset_debug(), fmt::format("expected <{}>", name));
        return xml_.child(name);
    }

    /// `text` is the text of `node`, or a part of it.
    [[nodiscard]] double number(pugi::xml_node node, std::string_view text) const {
        const std::optional<double> value = parse_decimal(text);
        if (!value) fail_expecting(node, "a number with a decimal point");
        return *value;
    }

    [[nodiscard]] double finite_number(pugi::xml_node node) const {
        const double value = number(node, node.child_value());
        if (!std::isfinite(value)) fail_expecting(node, "a finite number");
        return value;
    }

    [[noreturn]] void fail_expecting(pugi::xml_node node, std::string_view what) const {
        fail(node.offset_debug(), fmt::format("expected {} in <{}>, found {}", what, node.name(),
                                              quoted_briefly(node.child_value())));
    }

private:
    [[noreturn]] void fail(std::ptrdiff_t offset, std::string message) const {
        const auto line = std::ranges::count(text_.substr(0, std::max<std::ptrdiff_t>(offset, 0)), '\n') + 1;
        throw Error(file_, fmt::format("line {}", line), std::move(message));
    }

    std::string_view text_;
    const std::string& file_;
    pugi::xml_document xml_;
};

MapPlacement read_geotransform(const GdalXml& xml, pugi::xml_node node) {
    std::vector<double> numbers;
    std::istringstream list(node.child_value());
    for (std::string item; std::getline(list, item, ',');) numbers.push_back(xml.number(node, item));
    if (numbers.size() != 6) xml.fail_expecting(node, "6 numbers");
    return {{numbers[0], numbers[3]}, {numbers[1], numbers[4]}, {numbers[2], numbers[5]}};
}

pugi::xml_node first_aux_band(pugi::xml_node root) {
    for (const pugi::xml_node band : root.children("PAMRasterBand")) {
        if (band.attribute("band").as_int() == 1) return band;
    }
    return {};
}

}  // namespace

void read_aux_xml(std::string_view text, const std::string& file, RasterInfo& info) {
    const GdalXml xml(text, file);
    const pugi::xml_node root = xml.root("PAMDataset");
    Georeference& known = info.georeference;
    if (const pugi::xml_node node = root.child("GeoTransform")) {
        known.placement = read_geotransform(xml, node);
        info.place_doubt.clear();
    }
    // ArcGIS has a place of its own for the system.
    const pugi::xml_node esri = root.find_child_by_attribute("Metadata", "domain", "xml:ESRI");
    for (const pugi::xml_node node :
         {root.child("SRS"), esri.first_element_by_path("GeodataXform/SpatialReference/WKT")}) {
        if (node.text().empty()) continue;
        known.system = parse_system_text(node.child_value(), fmt::format("{}, in <{}>", file, node.name()));
        break;
    }

    const pugi::xml_node band = first_aux_band(root);
    if (const pugi::xml_node node = band.child("NoDataValue"))
        info.nodata = xml.number(node, node.child_value());
    if (const pugi::xml_node node = band.child("UnitType")) known.band_unit = node.child_value();
    if (const pugi::xml_node node = band.child("Scale")) known.value_scale = xml.finite_number(node);
    if (const pugi::xml_node node = band.child("Offset")) known.value_offset = xml.finite_number(node);
}

void read_gdal_metadata(std::string_view text, const std::string& file, Georeference& georeference) {
    const GdalXml xml(text, file);
    for (const pugi::xml_node item : xml.root("GDALMetadata").children("Item")) {
        if (item.attribute("sample").as_int(-1) != 0) continue;
        const std::string role = folded_name(item.attribute("role").value());
        if (role == "unittype") georeference.band_unit = item.child_value();
        if (role == "scale") georeference.value_scale = xml.finite_number(item);
        if (role == "offset") georeference.value_offset = xml.finite_number(item);
    }
}

}  // namespace scenery
