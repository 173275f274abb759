#include "renderer/formats/text_item.h"

#include "renderer/formats/shaping.h"
#include "renderer/formats/surface_item.h"
#include "renderer/geometry/path_data.h"

namespace scenery {
namespace {

/// In the order of `TextAlign`.
constexpr std::array<std::string_view, 3> text_align_names{"left", "center", "right"};

}  // namespace

void read_content(KeyReader& read, const ItemContext& item, TextItem& text) {
    read_paint(read, item, text.face);
    Lettering lettering = *text.lettering;
    read.required("text", lettering.text, &JsonNode::string);
    read.clearable("font", lettering.font, [&](const JsonNode& node) { return item.file.font(node); });
    read.optional("font_size", lettering.format.font_size, read_number);
    read.clearable("align", lettering.format.align, one_of<TextAlign>(text_align_names));
    read.optional("line_height", lettering.format.line_height, read_number);
    read.clearable("erased", lettering.erased,
                   [&](const JsonNode& node) { return read_path(node, item.id); });
    if (lettering == *text.lettering) return;
    if (item.file.saving()) {
        text.lettering = Shared(std::move(lettering));
    } else if (std::optional<std::string> warning = text.set_lettering(std::move(lettering))) {
        item.file.report(
            read.find("text").value_or(read.node()).diagnostic(Severity::warning, std::move(*warning)));
    }
}

void write_style(const TextItem& text, JsonWriter& out, const WriteContext& context) {
    const Lettering& lettering = *text.lettering;
    out.key("text").string(lettering.text);
    if (lettering.font) out.key("font").string(context.reference(lettering.font->path));
    out.key("font_size").number(lettering.format.font_size);
    write_choice("align", lettering.format.align, text_align_names, out);
    if (lettering.format.line_height != TextFormat().line_height)
        out.key("line_height").number(lettering.format.line_height);
    write_style(text.face, out, context);
}

void write_extent(const TextItem& /*text*/, JsonWriter& /*out*/) {}

void write_details(const TextItem& text, JsonWriter& out, const WriteContext& context) {
    write_details(text.face, out, context);
    if (!text.lettering->erased.empty()) out.key("erased").string(to_path_data(text.lettering->erased));
}

}  // namespace scenery
