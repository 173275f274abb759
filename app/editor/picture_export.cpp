#include "app/editor/picture_export.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "app/editor/commands/selecting.h"
#include "app/platform/process.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/fit.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// So that a command line is short, and reads back as just this.
double to_six_digits(double number) {
    const double scale = std::pow(10.0, 5 - std::floor(std::log10(number)));
    return std::round(number * scale) / scale;
}

std::optional<Rect> selection_bounds(const Session& session) {
    std::optional<Rect> bounds;
    for (const ItemId item : session.selection) {
        if (const auto own = tight_bounds(session.items(), item, to_layer(session.items(), item)))
            include(bounds, *own);
    }
    return bounds;
}

/// The scene's grid, or its heavier lines, so that all of it at an inch a cell still fits on a table.
double cell_for_print(const Document& document) {
    constexpr double most_inches = 48;
    constexpr double lines_to_a_heavier_one = 5;
    const glm::dvec2 size = shown_bounds(document, false).value_or(Rect{}).size();
    double cell = document.settings.grid;
    while (std::max(size.x, size.y) > most_inches * cell && cell * lines_to_a_heavier_one <= max_grid)
        cell *= lines_to_a_heavier_one;
    return cell;
}

/// Sets each thing in the order and on the command line together.
class ExportPlanner {
public:
    ExportPlanner(const Session& session, const ExportChoices& choices)
        : session_(session), choices_(choices) {}

    ExportPlan plan(const std::filesystem::path& file) {
        const std::filesystem::path& source = session_.document().source.file;
        plan_.command =
            "scenery render " +
            as_argument(source.empty() ? "untitled.scene" : std::filesystem::absolute(source).string());
        plan_.order.file = file;
        add("-o", file.string());
        set_time();
        switch (choices_.area) {
            case ExportArea::view: frame_view(); break;
            case ExportArea::frame: frame_shots(); break;
            case ExportArea::selection: frame_selection(); break;
            case ExportArea::everything:
                frame_region(shown_bounds(session_.document(), session_.view.parallax));
                break;
        }
        set_look();
        if (const std::optional<FilmSettings> film = plan_.order.film(session_.scene());
            film && plan_.problem.empty()) {
            plan_.problem = film->refusal().value_or("");
            if (plan_.caveat.empty()) plan_.caveat = film->caveat().value_or("");
        }
        return std::move(plan_);
    }

private:
    [[nodiscard]] View& view() { return plan_.order.view; }
    [[nodiscard]] bool prints() const { return choices_.is_for_print && !choices_.is_film(); }

    void add(std::string_view flag) { plan_.command += fmt::format(" {}", flag); }
    template <typename Value>
    void add(std::string_view flag, const Value& value) {
        const std::string text = fmt::format("{}", value);
        plan_.command += fmt::format(" {}{}{}", flag, text.starts_with('-') ? '=' : ' ', as_argument(text));
    }

    void set_time() {
        if (!choices_.is_film()) {
            view().time = session_.view.time;
            if (view().time != 0 || choices_.area == ExportArea::frame) add("--time", view().time);
            return;
        }
        const FrameRange frames{frames_between(0, choices_.seconds.start, choices_.fps).end,
                                frames_between(0, choices_.seconds.end, choices_.fps).end};
        if (frames.count() <= 0) plan_.problem = "the film must end after it starts";
        plan_.order.frames = frames;
        plan_.order.fps = choices_.fps;
        add("--frames", fmt::format("{}:{}", frames.first, frames.end));
        if (choices_.fps != RenderOrder().fps) add("--fps", choices_.fps);
        if (choices_.area != ExportArea::frame && !session_.document().settings.shots.empty())
            add("--no-shots");
    }

    /// For an area of that many world units, whose own size is at `own_zoom`.
    [[nodiscard]] double zoom_for(glm::dvec2 area, double own_zoom) const {
        if (prints()) return choices_.dpi / choices_.units_an_inch;
        return choices_.width ? *choices_.width / area.x : own_zoom;
    }

    void set_size(glm::dvec2 area, double zoom) {
        const glm::dvec2 size = glm::max(glm::round(area * zoom), 1.0);
        if (std::max(size.x, size.y) > max_picture_side)
            plan_.problem = fmt::format("{:.0f} x {:.0f} pixels is past the limit of {} a side", size.x,
                                        size.y, max_picture_side);
        else if (zoom < Camera::min_zoom || zoom > Camera::max_zoom)
            plan_.problem =
                fmt::format("a unit is drawn from {} to {} pixels large", Camera::min_zoom, Camera::max_zoom);
        view().width = static_cast<int>(std::min<double>(size.x, INT32_MAX));
        view().height = static_cast<int>(std::min<double>(size.y, INT32_MAX));
    }

    void frame_view() {
        const Camera& camera = session_.view.camera;
        const glm::dvec2 area = glm::dvec2(session_.size()) / camera.zoom;
        view().camera = {to_vec2(glm::round(to_glm(camera.center) * 1e4) / 1e4),
                         to_six_digits(zoom_for(area, camera.zoom))};
        set_size(area, view().camera.zoom);
        add("--size", fmt::format("{}x{}", view().width, view().height));
        add("--center", fmt::format("{},{}", view().camera.center.x, view().camera.center.y));
        add("--zoom", view().camera.zoom);
    }

    void frame_shots() {
        const Scene& scene = session_.scene();
        const std::optional<glm::ivec2>& own = session_.document().settings.frame;
        const glm::ivec2 frame = own.value_or(session_.size());
        const double zoom = scene.camera_at(view().time).value_or(scene.camera(frame.x, frame.y)).zoom;
        const glm::dvec2 area = glm::dvec2(frame) / zoom;
        set_size(area, zoom_for(area, zoom));
        view().camera = scene.camera(view().width, view().height);
        plan_.order.follows_shots = true;
        add("--size", fmt::format("{}x{}", view().width, view().height));
        if (!own)
            plan_.caveat = "the scene has no frame, so a larger film shows more of it; set one in DIRECT";
    }

    void frame_selection() {
        plan_.only = selected_items(session_);
        view().parallax = false;
        frame_region(selection_bounds(session_));
        for (const ItemId item : plan_.only) add("--only", session_.items()[item].id);
    }

    void frame_region(const std::optional<Rect>& bounds) {
        if (!bounds || bounds->empty()) {
            plan_.problem = "there is nothing to show";
            return;
        }
        constexpr double longest_by_default = 8192;
        // A tabletop program lays its own grid from the picture's corner.
        const double step = choices_.has_grid ? choices_.grid.cell : 1;
        const Rect region{tidied(glm::floor(bounds->min / step + 1e-6) * step),
                          tidied(glm::ceil(bounds->max / step - 1e-6) * step)};
        const glm::dvec2 size = glm::max(region.size(), 1.0);
        const double longest = choices_.is_film() ? 1920 : longest_by_default;
        const double zoom = to_six_digits(zoom_for(size, std::min(1.0, longest / std::max(size.x, size.y))));
        set_size(size, zoom);
        view().camera = {to_vec2(region.min + glm::dvec2(view().width, view().height) / zoom / 2.0), zoom};
        add("--region", fmt::format("{},{},{},{}", region.min.x, region.min.y, size.x, size.y));
        if (zoom != 1) add("--zoom", zoom);
    }

    void set_look() {
        const View& shown = session_.view;
        view().parallax = view().parallax && shown.parallax;
        if (!view().parallax) add("--no-parallax");
        view().hidden_layers = shown.hidden_layers;
        std::ranges::copy(choices_.left_out, std::back_inserter(view().hidden_layers));
        for (const std::string& name : view().hidden_layers) add("--hide-layer", name);
        view().clear_color =
            choices_.is_clear && choices_.can_be_clear() ? Color{0, 0, 0, 0} : shown.clear_color;
        if (view().clear_color) add("--clear", to_hex(*view().clear_color));
        view().antialias = shown.antialias;
        if (shown.antialias) add("--antialias", *shown.antialias ? "on" : "off");
        view().sharp = shown.sharp;
        if (shown.sharp) add("--sharp", *shown.sharp ? "on" : "off");
        if (choices_.has_grid) {
            plan_.order.grid = choices_.grid;
            add("--grid", choices_.grid.cell);
            if (choices_.grid.color != GridLines().color) add("--grid-color", to_hex(choices_.grid.color));
        }
        plan_.order.dpi = prints() ? choices_.dpi : 0;
        if (prints()) add("--dpi", choices_.dpi);
    }

    const Session& session_;
    const ExportChoices& choices_;
    ExportPlan plan_;
};

}  // namespace

void PictureExport::suggest(const Session& session, const Timeline& timeline, double fps) {
    const Document& document = session.document();
    const double cell = cell_for_print(document);
    ExportChoices fresh{.units_an_inch = cell, .grid = {cell}, .fps = fps};
    if (timeline.loop || timeline.duration() > 0)
        fresh.seconds = timeline.loop.value_or(TimeRange{0, timeline.duration()});
    if (timeline.mode() != Mode::edit && timeline.duration() > 0) fresh.format = ExportFormat::mp4;
    if (timeline.mode() != Mode::edit) fresh.area = ExportArea::frame;

    if (std::exchange(suggested_for, session.document_number()) != session.document_number()) choices = fresh;
    if (cell != suggested.grid.cell) choices.units_an_inch = choices.grid.cell = cell;
    if (fresh.seconds != suggested.seconds) choices.seconds = fresh.seconds;
    if (fresh.fps != suggested.fps) choices.fps = fresh.fps;
    suggested = std::move(fresh);
    std::erase_if(choices.left_out, [layers = layers_to_leave_out(document)](const std::string& name) {
        return std::ranges::count(layers, name) == 0;
    });
    if (!can_export(session, choices.area, choices.is_film())) choices.area = ExportArea::view;
}

std::vector<std::string> layers_to_leave_out(const Document& document) {
    std::vector<std::string> names;
    for (const Layer& layer : document.layers) {
        const std::string& name = layer.settings.name;
        if (layer.settings.visible && !name.empty() && std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    std::ranges::reverse(names);
    return names;
}

bool can_export(const Session& session, ExportArea area, bool is_film) {
    const SceneSettings& settings = session.document().settings;
    if (area == ExportArea::frame) return settings.frame || (is_film && !settings.shots.empty());
    return area != ExportArea::selection ||
           (!session.selection.empty() && session.items().open_prefabs().empty());
}

ExportPlan plan_export(const Session& session, const ExportChoices& choices,
                       const std::filesystem::path& file) {
    if (can_export(session, choices.area, choices.is_film()))
        return ExportPlanner(session, choices).plan(file);
    return {.problem = choices.area == ExportArea::frame ? "the scene has no frame; set one in DIRECT"
                                                         : "nothing is selected, outside a prefab"};
}

RenderJob job_of(const Session& session, const ExportPlan& plan) {
    if (!plan.only.empty()) return {scene_of_only(session.scene(), plan.only), plan.order};
    Document copy = session.document();
    copy.items.close_prefabs();
    copy.items.set_pose_time(0);
    return {SceneAccess::wrap(std::move(copy)), plan.order};
}

}  // namespace scenery
