#include "renderer/formats/rasters/geo/sidecars.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "renderer/base/text.h"
#include "renderer/formats/files.h"
#include "renderer/formats/rasters/geo/gdal_xml.h"
#include "renderer/formats/rasters/geo/system_text.h"
#include "renderer/formats/rasters/words.h"

namespace scenery {
namespace {

enum class SidecarKind : std::uint8_t { aux_xml, world_file, prj };

struct Sidecar {
    SidecarKind kind;
    std::filesystem::path file;
};

/// The most trusted first.
std::vector<Sidecar> find_sidecars(const std::filesystem::path& raster) {
    const auto ending_in = [&](const std::string& ending) {
        return std::filesystem::path(raster).replace_extension(ending);
    };
    std::vector<Sidecar> sidecars{{SidecarKind::aux_xml, raster.string() + ".aux.xml"}};
    if (const std::string own = folded_name(raster.extension().string()); own.size() > 1) {
        sidecars.push_back({SidecarKind::world_file, ending_in({own.front(), own.back(), 'w'})});
        sidecars.push_back({SidecarKind::world_file, ending_in(own + 'w')});
    }
    sidecars.push_back({SidecarKind::world_file, ending_in("wld")});
    sidecars.push_back({SidecarKind::prj, ending_in("prj")});
    std::erase_if(sidecars, [&](const Sidecar& sidecar) { return sidecar.file == raster; });

    std::vector<std::string> names;
    for (const std::filesystem::path& entry :
         list_folder(raster.has_parent_path() ? raster.parent_path() : "."))
        names.push_back(entry.filename().string());
    std::ranges::sort(names);
    for (Sidecar& sidecar : sidecars) {
        const std::string usual = sidecar.file.filename().string();
        if (std::ranges::binary_search(names, usual)) continue;
        const auto found =
            std::ranges::find_if(names, [&](const std::string& name) { return same_name(name, usual); });
        if (found != names.end()) sidecar.file.replace_filename(*found);
    }
    return sidecars;
}

std::string read_sidecar_text(const std::filesystem::path& file) {
    if (std::error_code error; std::filesystem::file_size(file, error) > max_sidecar_bytes && !error) {
        throw Error(display_name(file), "",
                    fmt::format("the file is larger than the limit of {} MiB", max_sidecar_bytes >> 20));
    }
    return read_file(file);
}

/// Six numbers: the step to the next column, the step to the next row, and the middle of the first pixel.
MapPlacement parse_world_file(const std::string& text, const std::string& file) {
    std::istringstream stream(text);
    WordReader words(stream, file);
    std::array<glm::dvec2, 3> pairs{};
    for (int i = 0; i < 6; ++i) {
        words.next();
        const std::optional<double> number = words.number();
        if (!number || !std::isfinite(*number))
            words.fail_expecting(fmt::format("number {} of a world file's 6", i + 1));
        pairs[i / 2][i % 2] = *number;
    }
    if (words.next() && words.number()) words.fail("a world file has only 6 numbers");
    words.require_clear_commas();
    const auto& [next_column, next_row, middle] = pairs;
    if (next_column.x * next_row.y == next_column.y * next_row.x)
        throw Error(file, "", "the world file's pixels have no area");
    return {middle - (next_column + next_row) / 2.0, next_column, next_row};
}

void read_sidecar(const Sidecar& sidecar, RasterInfo& info) {
    const std::string name = display_name(sidecar.file);
    Georeference& known = info.georeference;
    if (sidecar.kind == SidecarKind::aux_xml) {
        RasterInfo whole_or_nothing = info;
        read_aux_xml(read_sidecar_text(sidecar.file), name, whole_or_nothing);
        info = std::move(whole_or_nothing);
    } else if (sidecar.kind == SidecarKind::world_file && (!known.placement || !info.place_doubt.empty())) {
        known.placement = parse_world_file(read_sidecar_text(sidecar.file), name);
        info.place_doubt.clear();
    } else if (sidecar.kind == SidecarKind::prj && !(known.system.map && known.system.map->unit.size)) {
        const ReferenceSystem system = parse_system_text(read_sidecar_text(sidecar.file), name);
        if (system.map) known.system.map = system.map;
        if (!known.system.heights) known.system.heights = system.heights;
    }
}

}  // namespace

std::vector<std::filesystem::path> sidecars_of(const std::filesystem::path& raster) {
    std::vector<std::filesystem::path> files;
    for (Sidecar& sidecar : find_sidecars(raster)) files.push_back(std::move(sidecar.file));
    return files;
}

void read_sidecars(const std::filesystem::path& raster, RasterInfo& info) {
    for (const Sidecar& sidecar : find_sidecars(raster)) {
        try {
            if (std::error_code ignored; std::filesystem::is_regular_file(sidecar.file, ignored))
                read_sidecar(sidecar, info);
        } catch (const Error& error) {
            info.warnings.push_back(fmt::format("a file beside the raster is not used: {}", error.what()));
        }
    }
}

}  // namespace scenery
