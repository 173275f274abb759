#include "renderer/formats/scene_ids.h"

#include <unordered_map>

#include "renderer/formats/json_document.h"
#include "renderer/formats/json_text.h"
#include "renderer/formats/surfaces_layer.h"

namespace scenery {

std::string with_ids_kept(std::string text, const Document& document) {
    // The reader counts upwards, and skips the ids that the file gives. So it can make up any id that is
    // higher than the last, as long as it meets no number on the way that the scene lacks.
    std::unordered_map<std::string, std::uint64_t> unbroken_run;
    for (std::uint64_t number = 1; find_surface(document, SurfaceIds::numbered(number)); ++number)
        unbroken_run.emplace(SurfaceIds::numbered(number), number);
    std::uint64_t last_made_up = 0;

    std::string kept;
    const std::string_view whole = text;
    std::string_view::const_iterator copied_to = whole.begin();
    const auto replace = [&](std::string_view part, const std::string& with) {
        kept.append(copied_to, part.begin()).append(with);
        copied_to = part.end();
    };
    const JsonContainerText layers = split_json(split_json(root_of_json(text)).find(R"("layers")"));
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const auto* layer = std::get_if<SurfacesLayer>(&document.layers[index].content);
        if (!layer || layer->size() == 0) continue;
        auto slot = layer->in_order().begin();
        for (const JsonChildText& item :
             split_json(split_json(layers.children[index].value).find(R"("surfaces")")).children) {
            const std::string& id = (*layer)[*slot++].id;
            const JsonContainerText surface = split_json(item.value);
            const std::string_view given = surface.find(R"("id")");
            if (!given.empty() && given != "null" && given != R"("")") continue;
            if (const auto own = unbroken_run.find(id);
                own != unbroken_run.end() && own->second > last_made_up) {
                last_made_up = own->second;
            } else if (!given.empty()) {
                replace(given, json_string(id));
            } else {
                const JsonChildText& first = surface.children.front();
                const bool own_line = first.lead.find('\n') != std::string_view::npos &&
                                      first.lead.find('/') == std::string_view::npos;
                replace(first.head.substr(0, 0),
                        R"("id": )" + json_string(id) + ',' + std::string(own_line ? first.lead : " "));
            }
        }
    }
    if (kept.empty()) return text;
    replace(whole.substr(text.size()), "");
    return kept;
}

}  // namespace scenery
