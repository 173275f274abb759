#include "app/ui/panel_layout.h"

#include <array>
#include <cmath>
#include <string_view>

#include "renderer/formats/json_node.h"
#include "renderer/formats/json_writer.h"
#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

struct LayoutSwitch {
    std::string_view key;
    bool PanelLayout::*member;
};

struct LayoutLength {
    std::string_view key;
    float PanelLayout::*member;
    double most;
};

constexpr std::array<LayoutSwitch, 6> layout_switches{{{"outliner", &PanelLayout::outliner},
                                                       {"assets", &PanelLayout::assets},
                                                       {"inspector", &PanelLayout::inspector},
                                                       {"stats", &PanelLayout::stats},
                                                       {"stats_unfolded", &PanelLayout::stats_unfolded},
                                                       {"trackpad", &PanelLayout::trackpad}}};
constexpr std::array<LayoutLength, 6> layout_lengths{
    {{"outliner_width", &PanelLayout::outliner_width, 10'000},
     {"inspector_width", &PanelLayout::inspector_width, 10'000},
     {"outliner_share", &PanelLayout::outliner_share, 1},
     {"timeline_height", &PanelLayout::timeline_height, 4000},
     {"assets_share", &PanelLayout::assets_share, 1},
     {"stats_share", &PanelLayout::stats_share, 1}}};

PanelLayout layout_in(const JsonNode& root) {
    PanelLayout layout;
    for (const auto& [key, member] : layout_switches) {
        if (const auto node = root.find(key); node && node->is(JsonType::boolean))
            layout.*member = node->boolean();
    }
    for (const auto& [key, member, most] : layout_lengths) {
        if (const auto node = root.find(key);
            node && node->is(JsonType::number) && node->number() > 0 && node->number() <= most)
            layout.*member = static_cast<float>(node->number());
    }
    if (const auto folder = root.find("asset_folder"); folder && folder->is(JsonType::string))
        layout.asset_folder = folder->string();
    if (const auto sections = root.find("sections"); sections && sections->is(JsonType::object)) {
        for (const JsonNode open : sections->members()) {
            if (open.is(JsonType::boolean)) layout.folds[open.key()] = open.boolean();
        }
    }
    return layout;
}

}  // namespace

PanelLayout read_panel_layout(const std::filesystem::path& file) {
    constexpr std::uintmax_t most_bytes = 1 << 16;
    std::error_code no_regular_file;
    if (std::filesystem::file_size(file, no_regular_file) > most_bytes || no_regular_file) return {};
    try {
        return layout_in(JsonDocument(file).root());
    } catch (const Error&) {
        return {};
    }
}

void write_panel_layout(const std::filesystem::path& file, const PanelLayout& layout) {
    JsonWriter out;
    out.begin_object(JsonWriter::Layout::line_each);
    for (const auto& [key, member] : layout_switches) out.key(key).boolean(layout.*member);
    for (const auto& [key, member, most] : layout_lengths)
        out.key(key).number(std::round(layout.*member * 1e4) / 1e4);
    out.key("asset_folder").string(layout.asset_folder);
    out.key("sections").begin_object(JsonWriter::Layout::line_each);
    for (const auto& [title, open] : layout.folds) out.text_key(title).boolean(open);
    std::error_code left_to_the_write;
    std::filesystem::create_directories(file.parent_path(), left_to_the_write);
    write_file(file, out.end().end().take() + '\n');
}

}  // namespace scenery
