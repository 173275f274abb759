#include "renderer/formats/svg/images.h"

#include "renderer/base/text.h"
#include "renderer/formats/images.h"
#include "renderer/formats/pattern.h"
#include "renderer/formats/svg/scanner.h"
#include "renderer/formats/svg_file.h"
#include "renderer/formats/uris.h"
#include "renderer/geometry/basic_outlines.h"

namespace scenery::svg {
namespace {

/// Null, having noted why, if there is none to draw.
ImageRef image_named(Reading& reading, const Element& element, std::string_view url) {
    static const Pattern remote(R"(^(?!file:)(?:[A-Za-z][\w+.-]+:|//))");
    constexpr std::size_t longest_path = 4096;
    const bool is_embedded = is_data_uri(url);
    const std::string head(url.substr(0, is_embedded ? url.find(',') : longest_path));
    if (!is_embedded && remote.match(head)) {
        reading.omissions.note(element, "images on a network, which are never fetched", quoted_briefly(url));
        return nullptr;
    }
    if (is_embedded ? head.find("svg") != std::string::npos : is_svg_file(head)) {
        reading.omissions.note(element, "images that are SVG themselves");
        return nullptr;
    }
    ImageRef image;
    if (is_embedded) {
        image = load_embedded_image(url, reading.assets);
    } else {
        const std::string path = percent_decoded(head.starts_with("file:///") ? head.substr(7) : head);
        image = load_image_asset(reading.assets.finder.find(reading.file, path).path, reading.assets);
        reading.image_files.insert(image->path);
    }
    if (image->usable()) return image;
    reading.omissions.note(element, "images that cannot be read", image->problem);
    return nullptr;
}

}  // namespace

Branches image_items(Reading& reading, const Element& element, const Setting& setting) {
    const std::string_view url = trimmed(element["href"]);
    const std::optional<double> width = setting.length(element, "width", Along::x);
    const std::optional<double> height = setting.length(element, "height", Along::y);
    if (url.empty() || setting.is_clip || width.value_or(1) <= 0 || height.value_or(1) <= 0) return {};
    const ImageRef image = image_named(reading, element, url);
    if (!image) return {};
    const glm::dvec2 pixels = image->size;
    const double scale = width ? *width / pixels.x : height.value_or(pixels.y) / pixels.y;
    const Rect viewport = Rect::at(setting.point(element, "x", "y"),
                                   {width.value_or(pixels.x * scale), height.value_or(pixels.y * scale)});
    const Rect shown =
        fitting({{0, 0}, pixels}, viewport, element["preserveAspectRatio"])(Rect{{0, 0}, pixels});
    ImageItem item{.image = image,
                   .size = tidied(shown.size()),
                   .filter = setting.style.is_pixelated ? Filter::nearest : Filter::linear};
    ItemBranch branch{{.content = std::move(item), .placement = {tidied(shown.min)}}};
    if (!setting.style.overflows) clip(branch, {rectangle_outline(viewport)});
    return {std::move(branch)};
}

}  // namespace scenery::svg
