#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/editor/commands/layer_commands.h"
#include "app/ui/kit/fields.h"
#include "app/ui/ui.h"

// The sections of the sidebar. Each draws its own heading, unless it is part of another.

namespace scenery {

void inspect_placing(Ui& ui);
void inspect_points(Ui& ui);
void inspect_eraser(Ui& ui);
void inspect_new_texts(Ui& ui);
void inspect_stamp(Ui& ui);
void inspect_scatter(Ui& ui);
void inspect_map_tool(Ui& ui);
void inspect_shot(Ui& ui);
/// What can be keyed, of the selected items.
void inspect_pose(Ui& ui);
void inspect_picked_keys(Ui& ui);
void inspect_scene(Ui& ui);

void inspect_layer(Ui& ui, std::size_t index);
void inspect_content(Ui& ui, std::size_t index, const BackdropLayer& layer);
void inspect_content(Ui& ui, std::size_t index, const TilemapLayer& layer);
void inspect_content(Ui& ui, std::size_t index, const TerrainLayer& layer);

/// The built-in finishes, and then the scene's own.
[[nodiscard]] std::vector<std::string> offered_finishes(const Ui& ui);
enum class OffersNone : bool { no, yes };
/// Returns the one clicked. An empty name is no finish, and `chosen` is nothing for several.
std::optional<std::string> finish_palette(Ui& ui, const std::optional<std::string>& chosen,
                                          OffersNone offers_none);
/// Shows nothing for a built-in finish.
void inspect_own_finish(Ui& ui, std::string_view name);
/// The finish whose prefab is being edited, if any.
void inspect_open_finish(Ui& ui);
/// The tints in which `finish` is baked now, and which therefore cost nothing.
[[nodiscard]] std::vector<Color> baked_tints(const Ui& ui, std::string_view finish);

// Rows that several inspectors have.

struct TintEdit {
    Phase phase = Phase::done;
    std::optional<Color> tint;  ///< Nothing for the finish's own.
};
/// `shown` is nothing for several. If `is_chosen`, a button goes back to the finish's own.
std::optional<TintEdit> tint_row(const Ui& ui, std::string_view finish, std::optional<Color> shown,
                                 bool is_chosen);

struct OpacityEdit {
    Phase phase = Phase::done;
    NumberEdit percent;

    [[nodiscard]] double operator()(double old) const;
};
std::optional<OpacityEdit> opacity_row(std::optional<double> opacity);

/// Empty if the user has changed nothing.
using PropertyChange = std::function<void(PropertyList&)>;
/// A value that is empty stands for several that differ.
PropertyChange property_rows(const PropertyList& properties);

/// What the user reads for each `BodyKind`, in its order.
inline constexpr std::array body_titles{"None", "Solid", "One way", "Sensor"};
inline constexpr std::string_view body_tip =
    "What it is to a game's physics. One way can be passed from below, and a sensor stops nothing. View > "
    "Colliders shows them.";
inline constexpr std::string_view color_tip =
    "Multiplies it as it is drawn, so a change bakes nothing. White leaves it as it is.";
std::optional<Blend> blend_row(std::optional<Blend> blend);
std::optional<Ease> ease_row(std::optional<Ease> ease);
/// The rows of those channels, for layers or items. In DIRECT each has a button for its key.
void pose_rows(Ui& ui, const std::vector<Parent>& owners, std::span<const Channel> channels);
std::optional<Kind> kind_row(std::optional<Kind> kind);
std::optional<Filter> filter_row(std::optional<Filter> filter);

struct RegionEdit {
    Phase phase = Phase::done;
    IntRect region;  ///< Within the image, and not empty.
};

std::optional<RegionEdit> region_rows(std::string_view tip, const IntRect& region, glm::ivec2 image_size);

/// For an option that the editor works out unless it is given. `automatic` is what it would come to.
void optional_number_row(const char* name, std::string_view tip, std::optional<double>& value,
                         std::optional<double> automatic, NumberLook look);

/// Returns whether the user wants another file.
bool file_row(const char* name, const std::filesystem::path& file);

/// Runs `change` on a copy of a layer's settings now, and makes that the layer's after the pass.
template <typename Change>
void edit_layer(Ui& ui, std::size_t index, Phase phase, const Change& change) {
    LayerSettings settings = ui.document().layers[index].settings;
    change(settings);
    ui.later([=](Editor& editor) { set_layer_settings(editor.session, index, settings, phase); });
}

/// Runs `change` on the scene's settings after the pass.
template <typename Change>
void edit_scene(Ui& ui, std::string_view label, Phase phase, const Change& change) {
    ui.later([=](Editor& editor) { change_scene(editor.session, label, change, phase); });
}

/// As `edit_layer`, for what a layer holds.
template <typename Content, typename Change>
void edit_content(Ui& ui, std::size_t index, Content content, Phase phase, const Change& change) {
    change(content);
    ui.later([=](Editor& editor) { set_layer_content(editor.session, index, content, phase); });
}

/// The two fields for a `member` of what a layer holds.
template <typename Content>
void pair_row(Ui& ui, std::size_t index, const Content& content, const Row& /*row*/,
              glm::dvec2 Content::*member, const NumberLook& look) {
    const glm::dvec2 now = content.*member;
    if (const auto edit = pair_field(now.x, now.y, look))
        edit_content(ui, index, content, edit->number.phase,
                     [&](Content& next) { next.*member = (*edit)(now); });
}

/// Sets what a layer holds at some later time, unless a reload has put another layer in its place.
[[nodiscard]] std::function<void(LayerContent)> layer_replacer(Ui& ui, std::size_t index);
/// Asks for a file to take the place of `present`.
void ask_for_layer_file(Ui& ui, const std::filesystem::path& present, std::vector<std::string> extensions,
                        std::function<void(const std::filesystem::path&)> use);

}  // namespace scenery
