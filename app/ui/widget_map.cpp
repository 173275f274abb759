#include "app/ui/widget_map.h"

#include <cstdlib>
#include <fstream>

#include "renderer/formats/json_writer.h"

namespace scenery {
namespace {

void write_box(JsonWriter& out, ImVec4 box) {
    out.begin_array().number(box.x).number(box.y).number(box.z).number(box.w).end();
}

}  // namespace

std::filesystem::path widget_map_file() {
    const char* file = std::getenv("SCENERY_WIDGET_MAP");
    return file ? file : "";
}

void write_widget_map(const std::filesystem::path& file, const WidgetMap& map) {
    JsonWriter out;
    out.begin_object().key("frames").number(static_cast<double>(map.frames)).key("passes").number(map.passes);
    out.key("settled").boolean(map.settled);
    write_box(out.key("canvas"), {map.canvas.min.x, map.canvas.min.y, map.canvas.max.x, map.canvas.max.y});
    out.key("widgets").begin_array(JsonWriter::Layout::line_each);
    for (const NamedWidget& widget : map.widgets) {
        out.begin_object().key("path").begin_array();
        for (const std::string& name : widget.path) out.string(name);
        write_box(out.end().key("box"), widget.box);
        write_box(out.key("clip"), widget.clip);
        out.end();
    }
    // Renamed, so that a reader sees it whole; not synced, since it is written every frame.
    const std::filesystem::path next = std::filesystem::path(file).concat(".next");
    std::ofstream(next) << out.end().end().take();
    std::error_code ignored;
    std::filesystem::rename(next, file, ignored);
}

}  // namespace scenery
