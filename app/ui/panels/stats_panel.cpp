#include "app/ui/panels/stats_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

constexpr std::size_t frames_plotted = 82;

constexpr float figure_height = 40;

/// Such as "123k".
std::string short_count_text(std::uint64_t count) {
    if (count < 100'000) return count_text(count);
    auto amount = static_cast<double>(count) / 1000;
    const char* unit = "kMGTPE";
    for (; amount >= 999.5; ++unit) amount /= 1000;
    return fmt::format("{:.3g}{}", amount, *unit);
}

void figure_tile(std::string_view name, std::uint64_t value, ImU32 color, std::string_view tip, float width) {
    ImGui::Dummy({width, px(figure_height)});
    name_item(name);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, ink::well, px(5));
    {
        const UseFont font(Font::small);
        draw_text(name, min + px(8, 2), {max.x, min.y + px(20)}, ink::muted);
    }
    const UseFont font(Font::strong);
    const std::string whole = count_text(value);
    draw_text(text_width(whole) <= width - px(10) ? whole : short_count_text(value), min + px(8, 18),
              max - px(2, 2), color);
    tooltip(tip);
}

void show_main_figures(const Stats& stats) {
    const float width = std::floor((ImGui::GetContentRegionAvail().x - px(5)) / 2);
    figure_tile("Builds", stats.builds, ink::text, "Styles baked. Panning and zooming add none.", width);
    ImGui::SameLine(0, px(5));
    figure_tile("Readbacks", stats.readbacks, ink::text,
                "Reads from the baker's framebuffer: one for each build.", width);
    figure_tile("Hits", stats.hits, ink::good, "A style in view found ready, once a style a frame.", width);
    ImGui::SameLine(0, px(5));
    figure_tile("Refusals", stats.refusals, stats.refusals > 0 ? ink::danger : ink::text,
                "Each time that a style in view did not fit the budget.", width);
}

/// Returns whether it was clicked.
bool stats_title(const Stats& stats, bool unfolded) {
    const bool clicked = list_row(0, "Details", px(24), false);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    draw_icon(unfolded ? Icon::down : Icon::up, max - px(8, 12), ink::muted);
    tooltip(unfolded ? "Fold the details away" : "The budget, frame times, styles and every counter");
    {
        const UseFont font(Font::heading);
        draw_text("STATS", min, max, ink::muted);
    }
    const UseFont font(Font::small);
    const bool refusing = stats.refused > 0;
    draw_text(refusing ? "Over budget" : bytes_text(stats.resident_bytes), min, max - px(22, 0),
              refusing ? ink::danger : ink::muted, 1);
    return clicked;
}

Region stats_card(const Area& picture, float width) {
    ImGui::SetNextWindowSizeConstraints({px(width), 0}, {px(width), std::max(picture.height(), 1.0F)});
    return Region::card("stats summary", {picture.max.x - px(10), picture.min.y + px(10)}, {1, 0}, px(8, 8));
}

void show_usage(std::string_view name, std::uint64_t resident, std::uint64_t budget, bool refusing) {
    const UseFont font(Font::small);
    readout(name, fmt::format("{} of {}", bytes_text(resident), bytes_text(budget)));
    meter(budget == 0 ? 0 : static_cast<double>(resident) / static_cast<double>(budget),
          refusing ? ink::danger : ink::good);
}

/// What the user sets here becomes the scene's own, and the command line no longer wins over it.
void set_budget(Ui& ui, double mib, Phase phase) {
    ui.editor.budget_flags.bytes.reset();
    edit_scene(ui, "Change budget", phase, [mib](SceneSettings& next) { next.budget_mib = mib; });
}

void set_over_budget(Ui& ui, OverBudget how) {
    ui.editor.budget_flags.over_budget.reset();
    edit_scene(ui, "Change budget", Phase::done, [how](SceneSettings& next) { next.over_budget = how; });
}

void show_budget_slider(Ui& ui) {
    constexpr double doublings = 9;  // From 1 MiB to 512.
    const double mib = static_cast<double>(ui.editor.renderer_options().budget_bytes) / (1 << 20);
    const Row row("Budget", "The cap on baked styles. It takes effect at once, and is saved with the scene.");
    if (const auto edit = number_field(mib, {"MiB", 1, 0, max_budget_mib}))
        set_budget(ui, (*edit)(mib), edit->phase);
    if (const auto held = slider_field(std::log2(std::max(mib, 1.0)) / doublings))
        set_budget(ui, std::round(std::exp2(*held * doublings)), Phase::live);
    if (ImGui::IsItemDeactivated()) set_budget(ui, mib, Phase::done);
}

void show_coarse_offer(Ui& ui, const Stats& stats) {
    if (ui.editor.renderer_options().over_budget == OverBudget::coarse) {
        const Row row("Coarse", "Styles are baked at a lower density when they do not all fit.");
        if (switch_field(true)) set_over_budget(ui, OverBudget::base_color);
    } else if (stats.refusals > 0) {
        note("Styles that do not fit are drawn flat.");
        if (button("Bake coarser to fit", stats.refused > 0 ? Emphasis::primary : Emphasis::plain, -1))
            set_over_budget(ui, OverBudget::coarse);
    }
}

void list_group(const std::vector<Counter>& counters, std::string_view group) {
    const UseFont font(Font::small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 3));
    for (const Counter& counter : counters) {
        if (counter.group == group)
            readout(counter.name, count_text(counter.value), counter.value == 0 ? ink::muted : ink::text);
    }
    ImGui::PopStyleVar();
}

void show_counters(const Stats& stats) {
    struct Pool {
        const char* title;
        std::string_view group;
        const PoolStats& stats;
    };
    const std::vector<Counter> counters = list_counters(stats);
    const std::array<Pool, 5> pools{{{"Kept pictures", "pictures", stats.pictures},
                                     {"Meshes", "meshes", stats.meshes},
                                     {"Tiles", "tiles", stats.tiles},
                                     {"Terrain", "terrain", stats.terrain},
                                     {"Images", "images", stats.images}}};
    const auto show_pools = [&](bool in_use) {
        for (const Pool& pool : pools) {
            if ((pool.stats.resident_bytes + pool.stats.refused + pool.stats.failures > 0) != in_use)
                continue;
            if (!section(pool.title, in_use)) continue;
            show_usage("Memory", pool.stats.resident_bytes, pool.stats.budget_bytes, pool.stats.refused > 0);
            list_group(counters, pool.group);
        }
    };
    show_pools(true);
    if (section("Counters", false)) list_group(counters, "");
    show_pools(false);
}

}  // namespace

float StatsPanel::folded_height() {
    return px(8) + px(24) + 2 * (px(figure_height) + px(5)) + px(8);
}

void StatsPanel::show(Ui& ui, Area area, bool& unfolded) const {
    const Stats stats = ui.renderer.stats();
    {
        const Area top = area.cut_top(std::min(folded_height(), area.height()));
        const Region region = Region::shelf("stats", top);
        if (!unfolded) rule_at(top.min.y);
        if (stats_title(stats, unfolded)) unfolded = !unfolded;
        show_main_figures(stats);
    }
    if (area.height() < 1) return;
    const Region region = Region::panel("stats details", area);
    show_usage("Memory", stats.resident_bytes, stats.budget_bytes, stats.refused > 0);
    ImGui::Spacing();
    show_budget_slider(ui);
    show_coarse_offer(ui, stats);
    if (section("Frame time")) show_frame_times();
    if (section("Styles")) show_style_list(ui);
    show_counters(stats);
}

void StatsPanel::show_figures(Ui& ui, const Area& picture) {
    const Region card = stats_card(picture, 192);
    show_main_figures(ui.renderer.stats());
}

void StatsPanel::show_summary(Ui& ui, const Area& picture) const {
    const Region card = stats_card(picture, 256);
    const Stats stats = ui.renderer.stats();
    show_main_figures(stats);
    show_usage("Memory", stats.resident_bytes, stats.budget_bytes, stats.refused > 0);
    ImGui::Spacing();
    show_frame_times();
}

void StatsPanel::record_frame(double seconds) {
    frame_ms_.push_back(static_cast<float>(seconds * 1000));
    if (frame_ms_.size() > frames_plotted) frame_ms_.pop_front();
}

void StatsPanel::show_frame_times() const {
    constexpr float ms_at_60_hz = 1000.0F / 60;
    std::vector<float> sorted(frame_ms_.begin(), frame_ms_.end());
    std::ranges::sort(sorted);
    if (sorted.empty()) sorted.push_back(0);
    const float median = sorted[sorted.size() / 2];

    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(44)});
    tooltip("The latest frames, panels included. The line marks 60 a second. An idle window draws none.");
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, max, ink::well, px(4));
    const float per_ms = (max.y - min.y - px(4)) / std::max(2 * ms_at_60_hz, 2 * median);
    const float step = px(3);
    float x = max.x - px(2) - step * static_cast<float>(frame_ms_.size());
    for (const float ms : frame_ms_) {
        const float top = std::max(max.y - px(2) - std::max(ms * per_ms, 1.0F), min.y + px(2));
        const ImU32 color = ms > 2 * std::max(median, ms_at_60_hz) ? ink::warning : ink::info;
        if (x > min.x) list.AddRectFilled({x, std::floor(top)}, {x + step - 1, max.y - px(2)}, color);
        x += step;
    }
    const float mark = std::floor(max.y - px(2) - ms_at_60_hz * per_ms);
    list.AddRectFilled({min.x, mark}, {max.x, mark + 1}, ink::edge);

    const UseFont font(Font::small);
    const auto figure = [&](float ms) { return frame_ms_.empty() ? "-" : fmt::format("{:.1f} ms", ms); };
    readout("Median", figure(median));
    readout("Longest", figure(sorted.back()));
}

}  // namespace scenery
