#pragma once

#include <string>

#include "renderer/formats/rasters/geo/georeference.h"

namespace scenery {

/// A coordinate system as a `.prj` or an `.aux.xml` has it: well-known text, "EPSG:2227+6360", or ArcInfo's
/// lines of keywords. Throws `Error`, naming `file`.
[[nodiscard]] ReferenceSystem parse_system_text(const std::string& text, const std::string& file);

}  // namespace scenery
