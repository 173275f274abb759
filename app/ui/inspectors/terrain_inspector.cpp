#include <algorithm>
#include <array>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"

namespace scenery {
namespace {

void show_terrain_inputs(Ui& ui, std::size_t index, const TerrainLayer& layer) {
    const auto file_input = [&](const char* name, std::filesystem::path TerrainInputs::*member,
                                std::vector<std::string> extensions) {
        if (!file_row(name, layer.inputs.*member)) return;
        ask_for_layer_file(ui, layer.inputs.*member, std::move(extensions),
                           [=, replace = layer_replacer(ui, index)](const std::filesystem::path& file) {
                               TerrainLayer next = layer;
                               next.inputs.*member = file;
                               replace(next);
                           });
    };
    if (!layer.inputs.baked.empty()) {
        file_input("Baked", &TerrainInputs::baked, {".terrain"});
        return;
    }
    file_input("Heights", &TerrainInputs::heights, {".tif", ".tiff", ".png", ".asc", ".hgt", ".r16", ".raw"});
    file_input("Photo", &TerrainInputs::photo, {".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff"});

    // Typed only: each change starts a bake.
    TerrainInputs inputs = layer.inputs;
    if (const Row row("Pixel size", "Metres for a pixel of the heights. 0 takes the raster's own.");
        const auto edit = number_field(inputs.metres_per_pixel, {"m", 0, 0, 1e6, "The raster's own"}))
        inputs.metres_per_pixel = (*edit)(0) == 0 ? std::nullopt : std::optional(std::max((*edit)(0), 0.001));
    if (const Row row("Height unit", "Metres for each stored value. 0 takes the raster's own.");
        const auto edit =
            number_field(inputs.height_scale, {"m", 0, -max_scale, max_scale, "The raster's own"}))
        inputs.height_scale = (*edit)(0) == 0 ? std::nullopt : std::optional((*edit)(0));
    if (inputs != layer.inputs)
        edit_content(ui, index, layer, Phase::done, [&](TerrainLayer& next) { next.inputs = inputs; });
}

void show_sun_rows(Ui& ui, std::size_t index, const TerrainLayer& layer) {
    const Sun& sun = layer.sun;
    if (const Row row("Azimuth", "Where the sun stands, clockwise from north.");
        const auto edit = slider_number_field(sun.azimuth, {"\u00b0", 1, 0, 360}))
        edit_content(ui, index, layer, edit->phase,
                     [&](TerrainLayer& next) { next.sun.azimuth = (*edit)(sun.azimuth); });
    if (const Row row("Altitude", "How far the sun is above the horizon.");
        const auto edit = slider_number_field(sun.altitude, {"\u00b0", 1, 0, 90}))
        edit_content(ui, index, layer, edit->phase,
                     [&](TerrainLayer& next) { next.sun.altitude = (*edit)(sun.altitude); });
    if (const Row row("Shadows"); switch_field(sun.shadows))
        edit_content(ui, index, layer, Phase::done,
                     [&](TerrainLayer& next) { next.sun.shadows = !sun.shadows; });
}

}  // namespace

void inspect_content(Ui& ui, std::size_t index, const TerrainLayer& layer) {
    constexpr std::array<std::string_view, 3> shadings{"Photo", "Relief", "Hillshade"};
    const std::size_t first = has_photo(layer) ? 0 : 1;
    if (const Row row("Shading");
        const auto picked = choice_field(std::span(shadings).subspan(first),
                                         static_cast<std::size_t>(shading_of(layer)) - first))
        edit_content(ui, index, layer, Phase::done,
                     [&](TerrainLayer& next) { next.shading = static_cast<Shading>(*picked + first); });
    show_sun_rows(ui, index, layer);
    pair_row(ui, index, layer, Row("Position"), &TerrainLayer::position, {});
    if (const Row row("Scale", "World units for a metre.");
        const auto edit =
            number_field(layer.scale, {.grip = "\u00d7",
                                       .step = 0.01,
                                       .min = min_scale,
                                       .max = max_scale,
                                       .why_positive = "A terrain's scale must be above 0: flipped, it would "
                                                       "no longer match its heights and its sun."}))
        edit_content(ui, index, layer, edit->phase,
                     [&](TerrainLayer& next) { next.scale = (*edit)(layer.scale); });
    show_terrain_inputs(ui, index, layer);
    note(describe(layer));
}

}  // namespace scenery
