#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/editor/timeline.h"
#include "app/export/rendering/render_order.h"

namespace scenery {

enum class ExportArea : std::uint8_t { view, frame, selection, everything };
enum class ExportFormat : std::uint8_t { png, jpeg, webp, mp4, webm, gif };

inline constexpr auto export_extensions =
    std::to_array<std::string_view>({".png", ".jpg", ".webp", ".mp4", ".webm", ".gif"});

/// What the user has set in the export dialog.
struct ExportChoices {
    ExportFormat format = ExportFormat::png;
    ExportArea area = ExportArea::view;
    std::optional<double> width;  ///< Pixels; default: the area's own.
    bool is_for_print = false;    ///< Then these two give the size.
    int dpi = 150;
    double units_an_inch = 100;
    bool is_clear = false;
    bool has_grid = false;
    GridLines grid{100};
    std::vector<std::string> left_out;  ///< Layers, by name. They still count for the area.
    TimeRange seconds{0, 5};
    double fps = 30;

    [[nodiscard]] bool is_film() const { return format >= ExportFormat::mp4; }
    [[nodiscard]] bool can_be_clear() const {
        return format != ExportFormat::jpeg && format != ExportFormat::mp4;
    }
    [[nodiscard]] std::string extension() const {
        return std::string(export_extensions[static_cast<std::size_t>(format)]);
    }

    bool operator==(const ExportChoices&) const = default;
};

/// What those choices come to.
struct ExportPlan {
    RenderOrder order;
    std::vector<ItemId> only;  ///< Empty for all.
    std::string command;       ///< That writes the same, for a POSIX shell.
    std::string problem;       ///< Why it cannot be done; empty if it can.
    std::string caveat;
};

/// A scene of its own, so that the user can go on editing.
struct RenderJob {
    Scene scene;
    RenderOrder order;
};

/// The export of a picture or a film. The host draws it between its frames, and keeps `running` current.
struct PictureExport {
    struct Running {
        std::string name;
        double done = 0;  ///< From 0 to 1.
        std::optional<double> seconds_left;
        bool is_cancelled = false;  ///< The user asks the host to stop.
    };

    /// Readies `choices` for the scene as it is now. What the user has chosen before stays, if it still can,
    /// until the grid or the timeline that it came from is changed.
    void suggest(const Session& session, const Timeline& timeline, double fps);

    ExportChoices choices;
    std::optional<Running> running;
    ExportChoices suggested;          ///< The last time.
    std::uint64_t suggested_for = 0;  ///< A `Session::document_number`.
};

/// The names of the visible layers, front first, each once.
[[nodiscard]] std::vector<std::string> layers_to_leave_out(const Document& document);
[[nodiscard]] bool can_export(const Session& session, ExportArea area, bool is_film);
[[nodiscard]] ExportPlan plan_export(const Session& session, const ExportChoices& choices,
                                     const std::filesystem::path& file);
[[nodiscard]] RenderJob job_of(const Session& session, const ExportPlan& plan);

}  // namespace scenery
